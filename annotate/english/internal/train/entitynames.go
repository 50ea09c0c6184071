package main

import (
	"strings"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/annotate/english/internal/wordclass"
)

// The corpora hold few of the long names that news is full of, so these patterns
// make more. A word in angle brackets stands for any word of its list.
var (
	organizationPatterns = []string{
		"<body> of <field>", "<body> of <field> and <field>", "<body> for <field> and <field>",
		"<body> for the <act> of <field>", "<body> on <field>", "<scope> <body> of <field>",
		"<scope> <body> for <field> <act>", "<scope> <body> on <field> and <field>", "<scope> <field> <body>",
		"<field> <act> <body>", "<field> and <field> <body>", "<place> <field> <body>",
		"<place> <body> of <field>", "<people> <field> <body>", "<people> <body> for <field>",
		"<place> <body>", "<field> <body> of <place>", "<family> <firm>",
		"<family> <field> <firm>", "<place> <firm>", "<place> <paper>",
		"University of <place>", "<given> <family> University", "<body> of <field> , <field> and <field>",
	}
	// otherPatterns make names of things that we do not mark.
	otherPatterns = []string{
		"<field> <thing>", "<place> <thing>", "<scope> <field> <thing>",
		"<field> and <field> <thing>", "<thing> on <field>", "<place> <field> <thing>",
		"<field> <act> <thing>",
	}
	patternWords = map[string][]string{
		"<body>": strings.Fields(`Ministry Ministry Department Commission Council Committee Institute Agency Authority Office Bureau
			Association Federation Centre Center Board Panel Fund Union Foundation Directorate Organization Society Coalition Party Court`),
		"<field>": strings.Fields(`Agriculture Aviation Children Climate Commerce Communications Culture Defence Development Education
			Employment Energy Environment Finance Fisheries Food Forestry Health Housing Immigration Industry Information Investment
			Justice Labour Mining Planning Research Science Security Sports Statistics Technology Tourism Trade Transport Water
			Welfare Wildlife Women Youth Human_Rights Public_Works Natural_Resources Social_Affairs Economic_Affairs Higher_Education
			Climate_Change Rural_Development Public_Health Disease_Control Foreign_Relations`),
		"<act>":   strings.Fields(`Protection Promotion Management Coordination Development Regulation Advancement Study Cooperation`),
		"<scope>": strings.Fields(`National National International Federal Regional Central Global Independent State Royal United`),
		"<firm>":  strings.Fields(`Group Holdings Bank Airlines Motors Capital Industries Ltd Inc. Corp. Energy Telecom Partners Hospital`),
		"<paper>": strings.Fields(`Times Post Herald Chronicle Tribune Observer Star News Gazette Daily_News`),
		"<thing>": strings.Fields(`Act Agreement Award Bill Championship Conference Convention Cup Day Declaration Festival Games Index
			Plan Policy Prize Protocol Report Scheme Strategy Summit Treaty Week`),
		"<title>": strings.Fields(`Mr Mr. Ms Ms. Mrs Dr Dr. Prof. President Prime_Minister Foreign_Minister Health_Minister Governor Mayor
			Senator Judge Justice Chief_Executive CEO Director_General Secretary_General Chairman Ambassador Gen. Inspector Sheikh`),
		"<place>": listedNames[wordclass.Place], "<people>": listedNames[wordclass.People],
		"<given>": listedNames[wordclass.GivenName], "<family>": listedNames[wordclass.FamilyName],
	}
)

// compose fills in one of the patterns.
func (v variants) compose(patterns ...string) string {
	words := strings.Split(patterns[v.below(len(patterns))], " ")
	for i, word := range words {
		if list, ok := patternWords[word]; ok {
			words[i] = list[v.below(len(list))]
		}
	}
	return strings.ReplaceAll(strings.Join(words, " "), "_", " ")
}

// otherName returns a name to stand in an entity's place, with any unmarked
// words to go before it. With neither, the entity is kept.
func (v variants) otherName(d *annotate.Document, e annotate.Entity) (title, name string) {
	if !d.Tokens[e.Tokens.From].Capitalized {
		return "", ""
	}
	var before annotate.Word
	if e.Tokens.From > 0 {
		before = *d.Tokens[e.Tokens.From-1].Word
	}
	switch {
	case e.Type == annotate.Person && !before.Capitalized && (before.Stop || !before.IsWord()) && v.below(6) == 0:
		return v.compose("<title>"), v.person(e.Tokens.Len())
	case e.Type == annotate.Person:
		return "", v.person(e.Tokens.Len())
	case e.Type == annotate.Location && before.Fold != "the":
		return "", v.pick(wordclass.Place)
	case e.Type == annotate.Organization && before.Fold == "the" && v.below(8) == 0:
		return v.compose(otherPatterns...), ""
	case e.Type == annotate.Organization && e.Tokens.Len() > 1 && v.below(3) > 0:
		return "", v.compose(organizationPatterns...)
	case e.Type == annotate.Organization:
		// A short name stands for a short one, so that "the" still fits.
		for range 4 {
			if name := v.pick(wordclass.Organization); strings.Contains(name, " ") == (e.Tokens.Len() > 1) {
				return "", name
			}
		}
	}
	return "", ""
}

func (v variants) person(words int) string {
	given, family := v.pick(wordclass.GivenName), v.pick(wordclass.FamilyName)
	if words == 1 {
		return family
	}
	// Tokenizers differ on whether a hyphen splits a name.
	hyphen := []string{"-", " - "}[v.below(2)]
	switch v.below(16) {
	case 0:
		return given + " " + v.pick(wordclass.GivenName) + " " + family
	case 1:
		return given + " " + family + " " + v.pick(wordclass.FamilyName)
	case 2:
		particles := []string{"bin ", "de ", "da ", "van ", "van der ", "de la ", "al" + hyphen, "Al" + hyphen, "el" + hyphen, "Al "}
		return given + " " + particles[v.below(len(particles))] + family
	case 3:
		return family + " " + given + hyphen + strings.ToLower(v.pick(wordclass.GivenName))
	case 4:
		return family + " " + given
	}
	return given + " " + family
}
