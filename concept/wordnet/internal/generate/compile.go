package main

import (
	"cmp"
	"maps"
	"math"
	"math/bits"
	"slices"
	"strings"

	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/concept/wordnet/internal/index"
	"github.com/epitome/epitome/concept/wordnet/internal/source"
)

// relations maps the pointer symbols that are kept.
var relations = map[string]concept.Relation{
	"@": concept.Hypernym, "~": concept.Hyponym, "@i": concept.InstanceOf, "~i": concept.Instance,
	"#m": concept.Holonym, "#p": concept.Holonym, "#s": concept.Holonym,
	"%m": concept.Meronym, "%p": concept.Meronym, "%s": concept.Meronym,
	"+": concept.Derived, "<": concept.Derived, `\`: concept.Pertainym, "!": concept.Antonym,
	"&": concept.SimilarTo, "$": concept.SimilarTo, "=": concept.Attribute,
	"*": concept.Entails, ">": concept.Entails, ";c": concept.Domain,
}

type compiler struct {
	db *source.Database
	index.Tables[[]uint32]
	// spellings are by entry, and entries by spelling.
	spellings []string
	entries   map[string]uint32
}

func compile(db *source.Database) []byte {
	c := compiler{db: db, entries: map[string]uint32{}}
	c.listEntries()
	c.listSenses()
	c.listExceptions()
	c.listSynsets()
	c.listLinks()
	c.measureTaxonomy()
	return index.Encode(&c.Tables, strings.Join(c.spellings, ""))
}

func unhyphenate(word string) string { return strings.ReplaceAll(word, "-", " ") }

func (c *compiler) listEntries() {
	words, loose, starts := map[string]bool{"": true}, map[string]bool{}, map[string]bool{}
	for _, s := range c.db.Senses {
		words[s.Lemma] = true
	}
	for _, e := range c.db.Exceptions {
		words[e.Form] = true
	}
	for word := range words {
		word = unhyphenate(word)
		loose[word] = true
		for i := 1; i < len(word); i++ {
			// A possessive is a token of its own.
			if word[i] == ' ' || word[i] == '\'' && word[i-1] != ' ' {
				starts[word[:i]] = true
			}
		}
	}
	for start := range starts {
		if !loose[start] {
			words[start] = true
		}
	}
	c.spellings = slices.Sorted(maps.Keys(words))
	c.Slot = make([]uint32, 1<<bits.Len(uint(len(words))))
	c.TextStart = []uint32{0}
	c.Flags = make([]uint32, len(words))
	for entry, word := range c.spellings {
		c.entries[word] = uint32(entry)
		c.TextStart = append(c.TextStart, c.TextStart[entry]+uint32(len(word)))
		if starts[unhyphenate(word)] {
			c.Flags[entry] = index.StartsPhrase
		}
	}
	// Single words go in first, as most look-ups are for them.
	for _, phrases := range []bool{false, true} {
		for entry, word := range c.spellings {
			if strings.ContainsAny(word, " -") != phrases {
				continue
			}
			slot := int(index.Hash(word)) % len(c.Slot)
			for c.Slot[slot] != 0 {
				slot = (slot + 1) % len(c.Slot)
			}
			c.Slot[slot] = uint32(entry)
		}
	}
}

func (c *compiler) listSenses() {
	senses := c.db.Senses
	for _, word := range c.spellings {
		c.SenseStart = append(c.SenseStart, uint32(len(c.Sense)))
		for ; len(senses) > 0 && senses[0].Lemma == word; senses = senses[1:] {
			s := senses[0]
			capitalized := !slices.Contains(c.db.Synsets[s.Synset].Words, word)
			c.Sense = append(c.Sense, uint32(index.NewSense(s.Synset, capitalized, s.Count)))
		}
	}
	c.SenseStart = append(c.SenseStart, uint32(len(c.Sense)))
}

func (c *compiler) listExceptions() {
	exceptions := slices.Clone(c.db.Exceptions)
	slices.SortStableFunc(exceptions, func(a, b source.Exception) int { return cmp.Compare(a.Form, b.Form) })
	for _, e := range slices.Compact(exceptions) {
		form := c.entries[e.Form]
		c.Flags[form] |= index.Irregular
		c.Form = append(c.Form, form)
		c.Base = append(c.Base, c.entries[e.Base]*uint32(index.Classes)+uint32(e.Class))
	}
}

func (c *compiler) listSynsets() {
	for id, s := range c.db.Synsets {
		if id > 0 && int(s.Class) == len(c.ClassStart) {
			c.ClassStart = append(c.ClassStart, uint32(id))
		}
		c.File = append(c.File, uint32(s.File))
		c.WordStart = append(c.WordStart, uint32(len(c.Word)))
		for _, word := range s.Words {
			c.Word = append(c.Word, c.entries[strings.ToLower(word)])
		}
	}
	c.ClassStart = append(c.ClassStart, uint32(len(c.db.Synsets)))
	c.WordStart = append(c.WordStart, uint32(len(c.Word)))
}

func (c *compiler) listLinks() {
	links := make([][]index.Link, len(c.db.Synsets))
	add := func(id uint32, link index.Link) {
		if !slices.Contains(links[id], link) {
			links[id] = append(links[id], link)
		}
	}
	for id, s := range c.db.Synsets {
		for _, p := range s.Pointers {
			relation, kept := relations[p.Symbol]
			if !kept {
				continue
			}
			bit := bits.TrailingZeros16(uint16(relation))
			add(uint32(id), index.NewLink(bit, p.Target, p.From, p.To))
			// WordNet lists some of these in one direction only.
			if relation&(concept.Derived|concept.Pertainym) != 0 {
				add(p.Target, index.NewLink(bit, uint32(id), p.To, p.From))
			}
		}
	}
	// Links upward come first, where the similarity measures find them at once.
	order := func(l index.Link) int {
		if concept.Relation(l.Relation())&(concept.Hypernym|concept.InstanceOf) != 0 {
			return 0
		}
		return int(l.Relation())
	}
	for _, own := range links {
		slices.SortStableFunc(own, func(a, b index.Link) int { return cmp.Compare(order(a), order(b)) })
		c.LinkStart = append(c.LinkStart, uint32(len(c.Link)))
		for _, l := range own {
			c.Link = append(c.Link, uint32(l))
		}
	}
	c.LinkStart = append(c.LinkStart, uint32(len(c.Link)))
}

// measureTaxonomy computes depths, and information content as Resnik (1995)
// does: each use of a synset counts for all its ancestors. Every synset starts
// with one use, so that none has probability zero.
func (c *compiler) measureTaxonomy() {
	n := len(c.db.Synsets)
	uses, below, visitor := make([]int, n), make([]int, n), make([]int, n)
	for _, s := range c.db.Senses {
		uses[s.Synset] += s.Count
	}
	c.Depth, c.Information = make([]uint32, n), make([]uint32, n)
	var total [index.Classes]int
	for id := 1; id < n; id++ {
		total[c.db.Synsets[id].Class] += uses[id] + 1
		var climb func(at uint32)
		climb = func(at uint32) {
			if visitor[at] == id {
				return
			}
			visitor[at] = id
			below[at] += uses[id] + 1
			c.Depth[at] = max(c.Depth[at], 1)
			for _, p := range c.db.Synsets[at].Pointers {
				if relations[p.Symbol]&(concept.Hypernym|concept.InstanceOf) != 0 {
					climb(p.Target)
					c.Depth[at] = max(c.Depth[at], c.Depth[p.Target]+1)
				}
			}
		}
		climb(uint32(id))
	}
	for id := 1; id < n; id++ {
		rarity := float64(total[c.db.Synsets[id].Class]) / float64(below[id])
		c.Information[id] = uint32(math.Round(math.Log(rarity) * index.InformationScale))
	}
}
