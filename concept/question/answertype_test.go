package question_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/epitome/epitome/annotate"
	"github.com/epitome/epitome/concept"
	"github.com/epitome/epitome/concept/question"
	"github.com/epitome/epitome/concept/wordnet"
)

type wanted struct {
	query  string
	class  question.Class
	entity annotate.EntityType
	head   string
}

func checkAnswerTypes(t *testing.T, lexicon concept.Lexicon, cases []wanted) {
	t.Helper()
	for _, want := range cases {
		got := question.AnswerTypeOf(ask(t, want.query).Narrative, lexicon)
		assert.Equal(t, want, wanted{want.query, got.Class, got.Entity, got.Head})
	}
}

func TestAnswerTypes(t *testing.T) {
	cases := []wanted{
		{"", question.Description, "", ""},
		{"Who built the dam?", question.Human, annotate.Person, ""},
		{"Who is Ines Okafor?", question.Human, "", ""},
		{"When did it open?", question.Numeric, annotate.Date, ""},
		{"When the dam failed, who was in charge?", question.Human, annotate.Person, ""},
		{"The dam failed in May. Where was it?", question.Place, annotate.Location, ""},
		{"Why did it fail?", question.Description, "", ""},
		{"How was it built?", question.Description, "", ""},
		{"How much did it cost?", question.Numeric, annotate.Money, ""},
		{"How many bridges fell?", question.Numeric, annotate.Quantity, "bridge"},
		{"Which rivers flood each spring?", question.Place, annotate.Location, "river"},
		{"What coastal city hosts the regatta?", question.Place, annotate.Location, "city"},
		{"Which companies bid for the work?", question.Human, annotate.Organization, "company"},
		{"What country's flag has a wheel?", question.Place, annotate.Location, "country"},
		{"What is the name of the mayor?", question.Human, annotate.Person, "mayor"},
		{"What kinds of fish live there?", question.Thing, "", "fish"},
		{"What killed Leo Tam?", question.Thing, "", ""},
		{"What is a levee?", question.Description, "", ""},
		{"What does BWS stand for?", question.Abbreviation, "", ""},
		{"The dam is in which province?", question.Place, annotate.Location, "province"},
		{"Please list the senators who voted no.", question.Human, annotate.Person, "senator"},
		{"Describe the people who left.", question.Description, "", ""},
		{"Is the water safe?", question.Description, "", ""},
		{"in the last election who won", question.Human, annotate.Person, ""},
		{"who sang at the opening", question.Human, annotate.Person, ""},
		{"what countries border lake arden", question.Place, annotate.Location, "country"},
		{"what states does the river run through", question.Place, annotate.Location, "state"},
		{"what are the countries in the treaty", question.Place, annotate.Location, "country"},
		{"whats the tallest tower in arden", question.Place, annotate.Location, "tower"},
		{"rivers of arden", question.Place, annotate.Location, "river"},
		{"arden population", question.Numeric, annotate.Quantity, "population"},
		{"flood insurance", question.Description, "", ""},
	}
	checkAnswerTypes(t, nil, cases)
	checkAnswerTypes(t, wordnet.Lexicon{}, cases)
}

func TestALexiconKnowsMoreNouns(t *testing.T) {
	checkAnswerTypes(t, nil, []wanted{{"Which fjords did she map?", question.Thing, "", "fjord"}})
	checkAnswerTypes(t, wordnet.Lexicon{}, []wanted{
		{"Which fjords did she map?", question.Place, annotate.Location, "fjord"},
		{"Which goalkeepers were sold?", question.Human, annotate.Person, "goalkeeper"},
		{"Which aircraft carriers were sunk?", question.Thing, "", "aircraft carrier"},
		{"Which tigers are extinct?", question.Thing, "", "tiger"},
	})
}

func TestHeadPointsIntoTheQuery(t *testing.T) {
	query := ask(t, "Who left, and which mountain ranges did they cross?")
	want := question.Split(query)[1].AnswerType(nil)
	assert.Equal(t, "mountain ranges", query.Narrative.TextOf(want.HeadTokens))
	assert.True(t, want.Plural)
}

func BenchmarkAnswerTypeOf(b *testing.B) {
	query := ask(b, "Which Norwegian fjords did the expedition map in 1920?")
	for b.Loop() {
		question.AnswerTypeOf(query.Narrative, wordnet.Lexicon{})
	}
}
