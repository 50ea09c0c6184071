package rigid

import (
	"slices"
	"strings"

	"github.com/epitome/epitome/annotate"
)

// actions returns each list of verb phrases: "to cut costs and speed up delivery".
func (s *sentence) actions() [][]phrase {
	const longest = 14
	var lists [][]phrase
	listOf := map[int]int{}
	for i := s.From; i < s.To; i++ {
		first := s.Arcs[i].Head
		if s.pos(i) != annotate.Verb || s.Arcs[i].Relation != "conj" || s.pos(first) != annotate.Verb || first > i || s.Tags[first].Penn != s.Tags[i].Penn {
			continue
		}
		if _, ok := listOf[first]; !ok {
			listOf[first], lists = len(lists), append(lists, []phrase{s.actionAt(first, i)})
		}
		list := &lists[listOf[first]]
		if last := &(*list)[len(*list)-1]; last.tokens.To > i {
			*last = s.actionAt(last.tokens.From, i)
		}
		*list = append(*list, s.actionAt(i, s.To))
	}
	return slices.DeleteFunc(lists, func(list []phrase) bool {
		return slices.ContainsFunc(list, func(p phrase) bool { return p.tokens.Len() > longest })
	})
}

func (s *sentence) actionAt(verb, limit int) phrase {
	r := annotate.Range{From: verb, To: verb + 1}
	for r.To < limit && !strings.Contains(",;:.(!?", s.fold(r.To)) {
		r.To++
	}
	for r.Len() > 1 && s.Tokens[r.To-1].Stop && s.pos(r.To-1) != annotate.Pronoun {
		r.To--
	}
	return newPhrase(r, r, action, "")
}
