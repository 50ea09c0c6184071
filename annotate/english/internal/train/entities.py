"""Label sentences with the entities that spaCy's en_core_web_md finds.

Reads a sentence a line, with tabs between tokens. Prints a line for each, with
the first token, the token after the last and the type of every entity.
"""

import sys

import spacy
from spacy.tokens import Doc

nlp = spacy.load("en_core_web_md", enable=["ner"])
sentences = (Doc(nlp.vocab, words=line.rstrip("\n").split("\t")) for line in sys.stdin)
for sentence in nlp.get_pipe("ner").pipe(sentences, batch_size=128):
    print(*(f"{e.start} {e.end} {e.label_}" for e in sentence.ents))
