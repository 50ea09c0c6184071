package answer_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/epitome/epitome/annotate/english"
	"github.com/epitome/epitome/summarize/answer"
	"github.com/epitome/epitome/summarize/experiment/summarytest"
)

// checkLists takes lines of the form "question | text | answer, answer".
func checkLists(t *testing.T, table string) {
	t.Helper()
	for line := range strings.Lines(strings.TrimSpace(table)) {
		cells := strings.Split(line, "|")
		question, text := strings.TrimSpace(cells[0]), strings.ReplaceAll(strings.TrimSpace(cells[1]), `\n`, "\n")
		got := ask(t, question, text).Texts()
		assert.Equal(t, strings.TrimSpace(cells[2]), strings.Join(got, ", "), "%s | %s", question, text)
	}
}

func TestWhatIsNegatedIsNoAnswer(t *testing.T) {
	checkLists(t, `
Which countries banned the drug? | Neither France nor Germany banned the drug. |
Which countries banned the drug? | France and Germany have not yet formally and publicly banned the drug. |
Which countries banned the drug? | France and Germany have yet to ban the drug. |
Which countries banned the drug? | Spain banned the drug, but France did not. | Spain
Which countries banned the drug? | Spain, not France, banned the drug. | Spain
Which countries banned the drug? | Every member except France and Germany banned the drug. |
Which countries banned the drug? | France and Germany did not restrict or ban the drug. |
Which countries banned the drug? | France taxed the drug instead of banning it. |
Which countries banned the drug? | France did not tax the drug but banned it. | France
Which countries banned the drug? | France not only taxed the drug but banned it. | France
Who signed the letter? | Tom Hill and Ana Diaz left without signing the letter. |
Who signed the letter? | The letter was signed by Ben Cole rather than Tom Hill. | Ben Cole
Who signed the letter? | Tom Hill was unable to sign the letter. |
Who won the race? | Tom Hill almost won the race. |
Who leads the team? | Tom Hill no longer leads the team. |
Who signed the letter? | Tom Hill, who did not attend, signed the letter. | Tom Hill
Which countries did not ban the drug? | Spain banned the drug, but France did not. | France
Which countries did not ban the drug? | France may not ban the drug. Italy never banned the drug. | Italy
Which countries signed the treaty? | These countries did not sign the treaty:\n- France\n- Germany |
Where did Ana Diaz live? | Ana Diaz never lived in Paris. She lived in Rome. | Rome`)
}

func TestWhatIsDeniedOrDoubtedIsNoAnswer(t *testing.T) {
	checkLists(t, `
Which countries banned the drug? | The ministry denied that France and Germany had banned the drug. |
Who resigned? | Reports that Tom Hill and Ana Diaz resigned are false. |
Who resigned? | It is not true that Tom Hill and Ana Diaz resigned. |
Who resigned? | The board dismissed rumours that Tom Hill had resigned. |
Who resigned? | The paper wrongly reported that Tom Hill and Ana Diaz had resigned. |
Who resigned? | Nobody said that Tom Hill resigned. |
Who resigned? | Tom Hill resigned, the blog falsely claimed. |
Who resigned? | A blog said that Tom Hill resigned. That is false. |
Who resigned? | Myths\n\nTom Hill resigned in May. |
Who resigned? | Myth: Tom Hill resigned in May. |
Who resigned? | The board confirmed that Tom Hill and Ana Diaz had resigned. | Tom Hill, Ana Diaz
Who resigned? | Tom Hill resigned on Monday, the company said. | Tom Hill
Who resigned? | Tom Hill, who denied the charges, resigned on Monday. | Tom Hill
Who stole the painting? | Tom Hill and Ana Diaz denied stealing the painting. |
Who stole the painting? | Tom Hill was accused of stealing the painting. |
Who stole the painting? | Tom Hill allegedly stole the painting. |
Who stole the painting? | There is no evidence that Tom Hill stole the painting. |
Who stole the painting? | Police doubt that Tom Hill stole the painting. |
Who stole the painting? | Tom Hill admitted stealing the painting. | Tom Hill
Who allegedly stole the painting? | Tom Hill allegedly stole the painting. | Tom Hill
Who denied stealing the painting? | Tom Hill denied stealing the painting. | Tom Hill
Who was accused of stealing the painting? | Tom Hill was accused of stealing the painting. | Tom Hill`)
}

func TestWhatOnlyMayHappenIsNoAnswer(t *testing.T) {
	checkLists(t, `
Which countries banned the drug? | France and Germany may ban the drug next year. Spain banned the drug in May. | Spain
Which countries banned the drug? | France and Germany plan to ban the drug. Spain has banned the drug. | Spain
Which countries banned the drug? | France and Germany will ban the drug next year. |
Which countries banned the drug? | France and Germany should have banned the drug. |
Which countries banned the drug? | The drug could be banned by France and Germany. |
Which countries banned the drug? | France and Germany are expected to ban the drug. |
Which countries banned the drug? | France is considering a ban on the drug. |
Which countries banned the drug? | Doctors urged France and Germany to ban the drug. |
Which countries banned the drug? | Spain banned the drug, and France may ban it too. | Spain
Which countries banned the drug? | France may review and ban the drug. |
Which countries ban the drug? | France might ban the drug. Spain bans the drug. | Spain
Which countries may ban the drug? | France and Germany may ban the drug next year. | France, Germany
Which countries will ban the drug? | France will ban the drug. Germany might ban the drug. | France
Which countries plan to ban the drug? | France and Germany plan to ban the drug. | France, Germany
Who climbed the peak? | Tom Hill tried to climb the peak. Ana Diaz managed to climb the peak. | Ana Diaz
Who climbed the peak? | Ana Diaz was the first to climb the peak. | Ana Diaz
Which countries signed the treaty? | If France and Germany sign the treaty, Spain will follow. |
Which countries signed the treaty? | Unless France signs the treaty, it will lapse. |
Which countries signed the treaty? | Had France and Germany signed the treaty, the war would have ended. |
Which countries signed the treaty? | It is unclear whether France and Germany signed the treaty. |
Which countries signed the treaty? | Once France and Germany sign the treaty, it will take effect. |
Which countries signed the treaty? | France signs the treaty only if Spain pays. |
Which countries signed the treaty? | When France and Germany signed the treaty, the war ended. | France, Germany
Which countries signed the treaty? | Talks will end if they anger Spain, which signed the treaty. | Spain
Which countries will sign the treaty if Spain pays? | France will sign the treaty if Spain pays. | France`)
}

func TestWhoDidWhatToWhom(t *testing.T) {
	checkLists(t, `
Who sued Acme? | Acme sued Borden and Carver over the patent. |
Who did Acme sue? | Acme sued Borden and Carver over the patent. | Borden, Carver
Who sued Acme? | Borden and Carver were sued by Acme. |
Who sued Acme? | Acme, which sued Borden and Carver, makes pumps. |
Who sued Acme? | Acme sued Borden, and Carver sued Acme. | Carver
Who did Tom Hill kill? | Tom Hill was killed by Ana Diaz. |
Who did Tom Hill kill? | Ana Diaz murdered Tom Hill. |
Who killed Tom Hill? | Tom Hill was killed by Ana Diaz. | Ana Diaz
Who killed Tom Hill? | Tom Hill killed Ana Diaz and Ben Cole. |
Who was fired by Ana Diaz? | Ana Diaz was fired by Tom Hill. |
Who was fired? | Ana Diaz fired Tom Hill and Ben Cole. | Tom Hill, Ben Cole
Who lent money to Tom Hill? | Tom Hill lent money to Ana Diaz and Ben Cole. |
Who did Tom Hill sell the farm to? | Ana Diaz sold the farm to Tom Hill. |
Which companies acquired Norvik? | Norvik acquired Borden Ltd and Carver Inc last year. |
Which countries invaded Poland? | Poland invaded Lithuania and Ukraine. |
Who married Tom Hill? | Tom Hill married Ana Diaz in 1990. | Ana Diaz
Who was convicted of the murder of Ben Cole? | Tom Hill and Ana Diaz were acquitted of the murder of Ben Cole. |
Who was convicted of the murder of Ben Cole? | Tom Hill and Ana Diaz were questioned about the murder of Ben Cole. |
Who was convicted of the murder of Ben Cole? | Tom Hill was convicted of the murder of Ben Cole. Ana Diaz was cleared of the murder of Ben Cole. | Tom Hill
Who won the Norvik chess final? | Tom Hill and Ana Diaz lost the Norvik chess final. |
Who voted for the budget bill? | Tom Hill and Ana Diaz voted against the budget bill. |
Who voted against the budget bill? | Tom Hill voted for the budget bill. Ana Diaz voted against the budget bill. | Ana Diaz
What shut the port? | Floods shut the port on Friday. The port reopened on Monday. | Floods
What closed the road? | Snow closed the road on Friday. | Snow
What hit the ship? | A wave hit the ship. | wave`)
}

func TestOtherWordingsOfEachKind(t *testing.T) {
	checkLists(t, `
Which banks raised rates? | Analysts expect Norbank and Sudbank to raise rates. |
Which banks raised rates? | Norbank ruled out raising rates. |
Which companies recalled the toy? | Regulators asked Mattel and Hasbro to recall the toy. |
Which companies recalled the toy? | Mattel says it did not recall the toy. |
Which companies recalled the toy? | Mattel said it would recall the toy. |
Which companies recalled the toy? | A spokesman rejected claims that Mattel and Hasbro had recalled the toy. |
Which companies recalled the toy? | Mattel and Hasbro stopped short of recalling the toy. |
Who leaked the memo? | Some believe that Ivan Petrov leaked the memo. |
Who leaked the memo? | Ivan Petrov is suspected of leaking the memo. |
Who leaked the memo? | Ivan Petrov was falsely said to have leaked the memo. |
Who leaked the memo? | Ivan Petrov is rumoured to have leaked the memo. |
Who leaked the memo? | The inquiry found that Ivan Petrov leaked the memo. | Ivan Petrov
Who leaked the memo? | The inquiry did not find that Ivan Petrov leaked the memo. |
Who leaked the memo? | The inquiry found no proof that Ivan Petrov leaked the memo. |
Who leaked the memo? | The claim that Ivan Petrov and Sara Khan leaked the memo is untrue. |
Who leaked the memo? | It is false that Ivan Petrov leaked the memo. |
Who leaked the memo? | It was not Ivan Petrov who leaked the memo. |
Who leaked the memo? | It was Ivan Petrov who leaked the memo. | Ivan Petrov
Who leaked the memo? | Ivan Petrov denies that he leaked the memo. |
Who leaked the memo? | Ivan Petrov denied leaking the memo, and Sara Khan admitted that she leaked it. | Sara Khan
Who leaked the memo? | Ivan Petrov may have leaked the memo. |
Who leaked the memo? | Contrary to reports, Ivan Petrov didn't leak the memo. |
Who leaked the memo? | According to a false report, Ivan Petrov leaked the memo. |
Who leaked the memo? | Ivan Petrov leaked the memo, prosecutors allege. |
Who leaked the memo? | Prosecutors allege that Ivan Petrov leaked the memo. |
Who leaked the memo? | Police asked whether Ivan Petrov had leaked the memo. |
Who resigned? | Rumours that Lena Park and Omar Said have resigned are untrue. |
Who resigned? | Claims that Lena Park resigned were denied by the club. |
Who resigned? | Lena Park threatened to resign. Omar Said resigned. | Omar Said
Who resigned? | Lena Park would have resigned if the vote had failed. |
Who resigned? | Lena Park and Omar Said are likely to resign. |
Who resigned? | Lena Park was forced to resign. | Lena Park
Who resigned? | Lena Park faces calls to resign. |
Who resigned? | Lena Park denied reports of her resignation. |
Who resigned? | Should Lena Park resign, Omar Said takes over. |
Who resigned? | Reports that Lena Park resigned proved wrong. |
Who died? | Reports that Lena Park and Omar Said died turned out to be a hoax. |
Which cities flooded? | Paris and Lyon could flood this winter. Nantes flooded in March. | Nantes
Which cities flooded? | No flooding was reported in Paris or Lyon. |
Which cities were evacuated? | Paris and Lyon were not evacuated. Nantes was evacuated. | Nantes
Which drugs cause rashes? | Aspirin and codeine do not cause rashes. |
Which drugs cause rashes? | Aspirin and codeine can cause rashes. | Aspirin, codeine
Which countries joined the pact? | Provided that Chile and Peru join the pact, tariffs will fall. |
Which countries joined the pact? | Chile and Peru hope to join the pact. |
Which countries joined the pact? | Chile and Peru left the pact. |
Which countries joined the pact? | Chile and Peru were barred from joining the pact. |
Which countries joined the pact? | In the event that Chile joins the pact, tariffs fall. |
Which countries approved the vaccine? | Chile and Peru rejected the vaccine. |
Which countries approved the vaccine? | Chile and Peru have not approved the vaccine. Brazil has. |
Who beat Leeds? | Leeds beat Arsenal and Chelsea in March. |
Who did Arsenal beat? | Arsenal were beaten by Leeds and Chelsea. |
Who did Arsenal beat? | Leeds and Chelsea beat Arsenal. |
Who hired Sara Khan? | Sara Khan hired Ivan Petrov as her deputy. |
Who did Sara Khan replace? | Sara Khan was replaced by Ivan Petrov. |
Who replaced Sara Khan? | Sara Khan replaced Ivan Petrov in June. |
Who replaced Sara Khan? | Sara Khan arrived in May. She replaced Ivan Petrov in June. |
Who owns Delta Mills? | Delta Mills owns Harbor Foods and Pine Farms. |
Who owes Sara Khan money? | Sara Khan owes Ivan Petrov money. |
Who attacked Ivan Petrov? | Ivan Petrov is said to have attacked Sara Khan. |
Who attacked Ivan Petrov? | After attacking Sara Khan, Ivan Petrov fled. |
Who was arrested? | Ivan Petrov arrested Sara Khan. | Sara Khan
Who was arrested for the robbery of the Elm bank? | Ivan Petrov and Sara Khan witnessed the robbery of the Elm bank. |
Who was found guilty of fraud? | Ivan Petrov and Sara Khan were found not guilty of fraud. |
Who was hired by Delta Mills in June? | Ivan Petrov and Sara Khan were fired by Delta Mills in June. |
Whom did Delta Mills sue? | Delta Mills was sued by Harbor Foods and Pine Farms. |
What destroyed the bridge? | Storms destroyed the bridge in May. | Storms
What cut the power? | Winds cut the power on Sunday. | Winds
What delayed the trains? | Strikes delayed the trains on Monday. | Strikes
What blocked the road? | Landslides blocked the road on Monday. The road reopened on Friday. | Landslides
What hurt sales? | Tariffs hurt sales in March. | Tariffs
What shut the school? | A gas leak shut the school on Friday. | gas leak
What shut the port? | The port was shut by floods on Friday. | floods
Which states legalized the practice? | The governor disputed that Ohio and Texas had legalized the practice. |
Which states legalized the practice? | Ohio and Texas were wrongly listed as having legalized the practice. |
Which states legalized the practice? | Ohio and Texas are set to legalize the practice. Utah legalized the practice in 2020. | Utah
Which states legalized the practice? | Ohio and Texas might soon legalize the practice. |
Which states legalized the practice? | Whether Ohio and Texas legalized the practice is not known. |
Which states legalized the practice? | None of Ohio, Texas and Iowa legalized the practice. |
Which states legalized the practice? | Unlike Ohio and Texas, Utah legalized the practice. | Utah
Which states legalized the practice? | Ohio and Texas voted not to legalize the practice. |
Who bribed the judge? | Carl Weiss and Nora Lund never bribed the judge. |
Who bribed the judge? | The lawyer denied that Carl Weiss bribed the judge or that Nora Lund bribed the judge. |
Who bribed the judge? | The story that Carl Weiss bribed the judge was retracted. |
Who bribed the judge? | The allegation that Carl Weiss and Nora Lund bribed the judge was never proved. |
Who bribed the judge? | Carl Weiss was cleared of bribing the judge. |
Who bribed the judge? | Carl Weiss was charged with bribing the judge. |
Who bribed the judge? | Carl Weiss was convicted of bribing the judge. | Carl Weiss
Who bribed the judge? | Carl Weiss is a lawyer. He denied that he had bribed the judge. |
Who bribed the judge? | Suppose Carl Weiss bribed the judge. |
Who bribed the judge? | It is unlikely that Carl Weiss bribed the judge. |
Who bribed the judge? | The judge bribed Carl Weiss and Nora Lund. |
Who bribed the judge? | Carl Weiss and Nora Lund were bribed by the judge. |
Who bribed the judge? | Carl Weiss reportedly bribed the judge, but this is untrue. |
Who bribed the judge? | Officials said reports that Carl Weiss bribed the judge were baseless. |
Who quit? | Talk that Carl Weiss and Nora Lund quit is nonsense. |
Who quit? | The rumor that Carl Weiss and Nora Lund quit is false. |
Who was promoted? | Carl Weiss and Nora Lund were demoted. |
Who was promoted? | Carl Weiss and Nora Lund may be promoted. Eva Roth was promoted in May. | Eva Roth
Who did Nora Lund rescue? | Nora Lund was rescued by Carl Weiss and Eva Roth. |
Who did Nora Lund rescue? | Nora Lund, rescued by Carl Weiss, is recovering. |
Who rescued Nora Lund? | Carl Weiss was rescued by Nora Lund. |
Who did Nora Lund pay? | Carl Weiss paid Nora Lund. |
Who acquired Zenith? | Zenith acquired Orbit and Kestrel for $2 billion. |
Who acquired Zenith? | Zenith has agreed to acquire Orbit and Kestrel. |
Which firms did Zenith buy? | Zenith was bought by Orbit and Kestrel. |
Which firms did Zenith buy? | Zenith sold Orbit and Kestrel. |
Who fined Zenith? | Zenith was fined by the Competition Authority. | Competition Authority
Which airlines cancelled flights? | If Ryanair and Lufthansa cancel flights, fares will rise. |
Which airlines cancelled flights? | Ryanair and Lufthansa cancelled flights, and Qantas may follow. | Ryanair, Lufthansa
Which airlines cancelled flights? | Ryanair cancelled flights to see if demand would recover. | Ryanair
Which airlines cancelled flights? | Ryanair cancelled flights because it could not find pilots. | Ryanair
Which airlines cancelled flights? | The BBC reported that Ryanair and Lufthansa cancelled flights. | Ryanair, Lufthansa
Which airlines cancelled flights? | Ryanair and Lufthansa avoided cancelling flights. |
Which countries ratified the accord? | Kenya and Ghana would ratify the accord if Chad did. |
Which countries ratified the accord? | Kenya ratified the accord, although Ghana may not. | Kenya
Which countries ratified the accord? | Assuming Kenya and Ghana ratify the accord, it starts in May. |
Which countries ratified the accord? | As long as Kenya and Ghana ratify the accord, it starts in May. |
Which countries ratified the accord? | The accord starts when Kenya and Ghana ratify it. |
When did the plant close? | The plant may close in 2027. |
When did the plant close? | The plant did not close in 2019. It closed in 2021. | 2021
Where was the summit held? | The summit was to be held in Lima but was held in Quito. | Quito
What stops the pump? | Leaks stop the pump. | Leaks
What split the party? | Taxes split the party in 1990. | Taxes
What closed the airport? | Fog and snow closed the airport. | Fog, snow
What shut the mine? | Protests and floods shut the mine on Monday. | Protests, floods`)
}

func TestAWordCountsInTheSenseThatItHas(t *testing.T) {
	const question, text = "Which birds damaged the roof?", "A steel crane damaged the roof while lifting beams. Pigeons damaged the roof in May."
	assert.Equal(t, []string{"Pigeons"}, ask(t, question, text).Texts())

	lists, err := answer.System{Annotator: english.Annotator{}}.Answer(t.Context(), answer.Request{Question: question, Documents: summarytest.Documents(text)})
	require.NoError(t, err, "an annotator need not give senses")
	assert.Contains(t, lists[0].Texts(), "steel crane")
}
