package coref

import (
	"strings"

	"github.com/epitome/epitome/annotate/english/internal/wordclass"
)

// hint is what a mention's words suggest of the pronoun that it takes. It is a
// feature, whose worth the ranker learns; the pronouns of the text itself outweigh it.
type hint uint8

const (
	noHint hint = iota
	heWord
	sheWord
	heName
	sheName
)

// isAgainst reports whether the hint is of "she" where the pronoun is "he", or the reverse.
func (h hint) isAgainst(f form) bool {
	return f <= she && h != noHint && (f == he) != (h == heWord || h == heName)
}

// hints is model-written, from general knowledge and no corpus.
var hints = func() map[string]hint {
	hints := map[string]hint{}
	for h, words := range map[hint]string{
		heWord: `mr mr. sir lord king prince emperor duke earl baron pope sheikh father dad son brother husband uncle nephew
		grandfather grandson boyfriend man boy guy gentleman widower monk chairman spokesman congressman businessman
		policeman`,
		sheWord: `mrs mrs. ms ms. miss madam dame lady queen princess empress duchess countess baroness mother mom mum daughter
		sister wife aunt niece grandmother granddaughter girlfriend woman girl widow nun actress chairwoman spokeswoman
		congresswoman businesswoman policewoman`,
		sheName: `abby abena adriana adwoa agatha agnes agnieszka aisha akiko akosua alejandra alexandra alice alicia alison
		allison amal amanda amber amelia amina aminata amy ana anastasia andrea angela anita anjali ann anna anne annie
		aroha ashley audrey ayesha ayumi ayşe barbara beatrice beatriz becky beth betty bonnie brenda bridget caitlin
		camila carla carmen carol carolina caroline carolyn catalina catherine cecilia charlotte cheryl chiara chioma
		chipo chloe christina christine cindy claire clara claudia cristina cynthia daisy daniela danielle debbie
		deborah deepa denise dewi diana diane dolores donna doris dorothy edith eileen ekaterina elaine eleanor elena
		eliza elizabeth ella ellen emily emma erin esther ethel eva evelyn fatima fatou fernanda fiona florence frances
		francesca funke gabriela gail geeta gertrude gillian giorgia giulia gloria grace greta hanan hannah harriet
		heather helen helga hillary holly huda ingrid inés irene irina isabel isabella isabelle jackie jacqueline jane
		janet janice jennifer jenny jessica jill joan joanna joanne josephine joyce juana judith judy julia julie jyoti
		kamala karen katarzyna kate katherine kathleen kathryn kathy katie kavita keiko khadija kimberly kirsten kristen
		lakshmi laura lauren layla leah leila lerato leticia lily linda lindiwe lisa liz lorena lori louisa louise lucy
		lucía luisa lydia maggie mamata marcela margaret margarita maria mariam mariana marie marilyn marta martha mary
		maryam maría masako meena megan melanie melissa mia michelle molly mona monica nadia naledi nancy naomi nasreen
		natalia natalie natasha nathalie neha ngozi nicola nicole nina nirmala njeri nomvula nora olga olivia pam pamela
		paola patricia paula peggy pilar pooja priya priyanka putri rachel rania rebecca reem rita rosa rose ruth sabine
		sally salma samantha samira sandra sara sarah shannon sharon sheila shirley shreya silvia siti sneha sofia sofía
		sonia sophia sophie stacey stephanie sue sunita susan suzanne svetlana sylvia tamar tara tatiana teresa thandi
		theresa tina tomoko tracy ursula valentina valerie vanessa veronica verónica vicky victoria virginia wanjiru
		wendy ximena yael yasmin yoko yulia yumi zahra zainab zanele zeynep zoe`,
	} {
		for word := range strings.FieldsSeq(words) {
			hints[word] = h
		}
	}
	return hints
}()

func (r *reading) hintOf(m *mention) hint {
	if m.form != name || m.kind == "" {
		return hints[r.Tokens[m.word].Fold]
	}
	if i := m.tokens.From - 1; i >= 0 {
		if h := hints[r.Tokens[i].Fold]; h == heWord || h == sheWord {
			return h
		}
	}
	if h := hints[r.Tokens[m.tokens.From].Fold]; h != noHint {
		return h
	}
	if m.first.Use()&wordclass.GivenName != 0 && (m.tokens.Len() > 1 || m.first.Use()&wordclass.FamilyName == 0) {
		return heName
	}
	return noHint
}
