package entity

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/epitome/epitome/annotate"
)

// part is what a word can be in an amount.
type part uint8

const (
	numeral      part = 1 + iota // can start a number
	multiple                     // can only follow one: the "bn" of "5 bn"
	percent                      // follows a number
	currencyName                 // follows a number
	currencyCode                 // follows or precedes it
	currencyKind                 // precedes a currency: the "US" of "US dollars"
)

var parts = func() map[string]part {
	parts := map[string]part{}
	for p, words := range map[part]string{
		numeral: `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
			seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety
			hundred thousand million billion trillion dozen hundreds thousands millions billions dozens`,
		multiple: `bn mn mln tn lakh lakhs crore crores`,
		percent:  `% percent pct`,
		currencyName: `dollar dollars cent cents euro euros pence sterling yen yuan renminbi rupee rupees rupiah peso pesos
			franc francs rouble roubles ruble rubles naira rand shilling shillings dirham dirhams dinar dinars riyal riyals
			rial rials lira lire baht ringgit reais krona kronor krone kroner zloty zlotys shekel shekels taka cedi cedis bucks`,
		currencyCode: `usd eur gbp jpy cny rmb chf cad aud nzd hkd sgd inr rs rs. krw brl mxn zar ngn aed`,
		currencyKind: `us u.s. hk nz canadian australian swiss mexican japanese chinese indian`,
	} {
		for word := range strings.FieldsSeq(words) {
			parts[word] = p
		}
	}
	return parts
}()

// withAmounts adds numbers and money between the entities that the model found.
func withAmounts(d *annotate.Document, found []annotate.Entity) []annotate.Entity {
	all := make([]annotate.Entity, 0, len(found)+len(d.Tokens)/64)
	for _, s := range d.Sentences {
		from := s.Tokens.From
		if s.Kind == annotate.ListItem {
			from++ // the number of an item is no amount
		}
		for ; len(found) > 0 && found[0].Tokens.From < s.Tokens.To; found = found[1:] {
			e := found[0]
			if e.Tokens.Len() == 1 && e.Tokens.To < s.Tokens.To && (namesCurrency(d, e.Tokens.From, from) || isCount(d, e)) {
				continue
			}
			all = append(appendAmounts(all, d, annotate.Range{From: from, To: e.Tokens.From}), e)
			from = e.Tokens.To
		}
		all = appendAmounts(all, d, annotate.Range{From: from, To: s.Tokens.To})
	}
	return all
}

// isCount finds the "1500" of "1500 people", which the model may take for a year
// as it is in "the 2020 elections" and "in 2020 prices rose".
func isCount(d *annotate.Document, e annotate.Entity) bool {
	i := e.Tokens.From
	if e.Type != annotate.Date || d.Tokens[i].Kind != annotate.Number || d.Tags[i+1].Penn != "NNS" {
		return false
	}
	return i == 0 || !slices.Contains(beforeYears, d.Tokens[i-1].Fold) && d.Tags[i-1].Penn != "PRP$" && d.Tags[i-1].Universal != annotate.Adjective
}

var beforeYears = []string{"the", "'s", "in", "since", "until", "by", "before", "after", "during"}

// namesCurrency finds the "US" of "US$5" and "5 US dollars", which is no place.
func namesCurrency(d *annotate.Document, i, from int) bool {
	this, next := d.Tokens[i], d.Tokens[i+1]
	switch parts[this.Fold] {
	case currencyKind:
		return isSign(next) && this.End == next.Start || parts[next.Fold] == currencyName && i > from && isNumeral(d.Tokens[i-1])
	case currencyCode:
		return isNumeral(next)
	}
	return false
}

// isSign reports whether a token is a currency sign, alone or as in "US$".
func isSign(t annotate.Token) bool {
	r, _ := utf8.DecodeLastRuneInString(t.Text)
	return r == '$' || r > unicode.MaxASCII && unicode.Is(unicode.Sc, r)
}

func isNumeral(t annotate.Token) bool {
	if t.Kind != annotate.Letters {
		return t.Kind == annotate.Number
	}
	if len(t.Fold) < 2 || t.Fold[0] > '9' {
		return len(t.Fold) > 2 && len(t.Fold) < 10 && parts[t.Fold] == numeral
	}
	rest := strings.TrimLeft(t.Fold, "0123456789.,")
	return rest != t.Fold && (rest == "m" || rest == "k" || parts[rest] == multiple)
}

func appendAmounts(all []annotate.Entity, d *annotate.Document, free annotate.Range) []annotate.Entity {
	for i := free.From; i < free.To; i++ {
		if !isNumeral(d.Tokens[i]) {
			continue
		}
		e := amountAt(d, free, i)
		// Alone, "one" is more often a pronoun.
		if e.Tokens.Len() > 1 || d.Tokens[i].Fold != "one" {
			all = append(all, e)
		}
		free.From, i = e.Tokens.To, e.Tokens.To-1
	}
	return all
}

func amountAt(d *annotate.Document, free annotate.Range, start int) annotate.Entity {
	fold := func(i int) string {
		if !free.Has(i) {
			return ""
		}
		return d.Tokens[i].Fold
	}
	touches := func(i int) bool { return d.Tokens[i-1].End == d.Tokens[i].Start }
	from, to := start, start+1
	for {
		p := parts[fold(to)]
		if p == numeral || p == multiple || (fold(to) == "m" || fold(to) == "k") && free.Has(from-1) && isSign(d.Tokens[from-1]) {
			to++
		} else if (fold(to) == "-" && touches(to) || fold(to) == "and" && fold(to-1) == "hundred") && parts[fold(to+1)] == numeral {
			to += 2
		} else {
			break
		}
	}
	// A sign after a number is its own unless another number follows: "5 €" but "in 3 $5 notes".
	signFollows := free.Has(to) && isSign(d.Tokens[to]) && (!free.Has(to+1) || !isNumeral(d.Tokens[to+1]))
	kind := annotate.Money
	switch next := parts[fold(to)]; {
	case free.Has(from-1) && (isSign(d.Tokens[from-1]) || parts[fold(from-1)] == currencyCode):
		if from--; parts[fold(from-1)] == currencyKind && touches(from) {
			from--
		}
	case next == currencyName || next == currencyCode || signFollows:
		to++
	case next == currencyKind && parts[fold(to+1)] == currencyName || fold(to) == "pounds" && fold(to+1) == "sterling":
		to += 2
	case next == percent:
		kind, to = annotate.Quantity, to+1
	case fold(to) == "per" && fold(to+1) == "cent":
		kind, to = annotate.Quantity, to+2
	default:
		kind = annotate.Quantity
	}
	return annotate.Entity{Tokens: annotate.Range{From: from, To: to}, Type: kind}
}
