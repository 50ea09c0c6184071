// Package english annotates English text with trained models that are embedded in
// the program, and need no set-up.
//
// An [Annotator] adds the layers that you ask for to a document, along with any
// layers that they depend on:
//
//	d := &annotate.Document{Text: "The river flooded the town on Monday."}
//	err := english.Annotator{}.Annotate(ctx, d, annotate.Trees|annotate.Entities)
//
// The layers are Penn and universal [annotate.Tags], [annotate.Lemmas], noun
// [annotate.Chunks], Universal Dependencies [annotate.Trees], PropBank
// [annotate.Frames], [annotate.Entities], [annotate.Dates] and
// [annotate.Coreference]. Sentences and tokens come from [annotate.Rules], unless
// the document brings its own, as it may any other layer. For many documents, give
// the annotator to an [annotate.Preparer] or to a summarizer's pipeline.
//
// Each model is opened when its layer is first needed, and is used without being
// copied, so the first sentence takes only milliseconds. Time and memory grow
// linearly with the text, and the result is the same on any platform and number of
// cores.
//
// To train on your own data, pass annotated documents to [Training.Train], save
// the result with [Models.WriteTo], and read it back with [LoadModels].
//
// The embedded models were learned from share-alike data, and are licensed under
// CC BY-SA 4.0, apart from the code. NOTICE credits their sources, and
// docs/quality.md gives their accuracy.
package english
