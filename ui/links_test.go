package ui_test

import (
	"strings"
	"testing"
	"time"

	"gioui.org/io/key"

	"hanoi/engine"
	"hanoi/ui/internal/game"
	"hanoi/ui/internal/robot"
)

// waysToPaste are all that take a text with a code in it.
var waysToPaste = map[string]func(r *robot.Robot, text string){
	"the field": func(r *robot.Robot, text string) {
		r.Go("Menu", "Share", "Code or link")
		r.Type(text)
		r.Key(key.NameReturn)
		r.Settle()
	},
	"Paste": func(r *robot.Robot, text string) {
		r.Device.Clipboard = text
		r.Go("Menu", "Share", "Paste")
	},
	"Ctrl+V": pasteByKey,
}

func pasteByKey(r *robot.Robot, text string) {
	r.Device.Clipboard = text
	r.Key("V", key.ModShortcut)
	r.Settle()
}

// letter returns a message of many lines and so many bytes, which ends in some words.
func letter(size int, end string) string {
	const line = "> Dear class, please bring your books on Monday.\n"
	return strings.Repeat(line, size/len(line)+1)[:size-len(end)-1] + "\n" + end
}

func TestEveryWayToPasteReadsAWholeMessage(t *testing.T) {
	for way, paste := range waysToPaste {
		t.Run(way, func(t *testing.T) {
			for _, end := range []string{"Take BBA-CCC from A to C.", "Last week was level/3. Homework: https://example.org/#BBA-CCC"} {
				r := open(t, "AA-CC")
				paste(r, letter(engine.LongestMessage, end))
				expect(t, r, "BBA", 0)
			}
			for text, says := range map[string]string{
				"https://example.org/hanoi/":       "This address has no code",
				letter(900, "level/3 or level/12"): "not clear which puzzle",
				letter(900, "Try AAA-DDD."):        "no peg D",
				"daily/2027-13-01":                 "has a date, like",
			} {
				r := open(t, "AA-CC")
				paste(r, text)
				expectSays(t, r, says)
				expect(t, r, "AA", 0)
			}
		})
	}
}

func TestAMessageOverTheLimitIsRefusedAndNotCutShort(t *testing.T) {
	for _, way := range []string{"the field", "Paste"} {
		r := open(t, "AA-CC")
		waysToPaste[way](r, letter(engine.LongestMessage, "level/1")+"2 is the homework")
		expectSays(t, r, "too long")
		expect(t, r, "AA", 0)
	}
}

func TestAProgramsOutputGoesToTheCheckerEvenIfItNamesACode(t *testing.T) {
	for output, says := range map[string]string{
		"Solving AA-CC\nA -> B\nA -> C\nB -> C": "Solved in the fewest moves: 3",
		"AA-CC: A->B, A->C, B->C":               "Solved in the fewest moves: 3",
		"A-B\nA-C\nB-C":                         "Solved in the fewest moves: 3",
		"level/2\n1 2\n1 3\n2 3":                "Solved in the fewest moves: 3",
		"# https://example.org/\ndef f(n):\n    f(n - 1, a, b)\n    print(a, b)": "This is source code",
	} {
		r := open(t, "AAA-CCC")
		pasteByKey(r, output)
		expectSays(t, r, "Check my program")
		awaitVerdict(r)
		expectSays(t, r, says)
	}
}

func TestADailysLinkOpensThatDayAndCountsAsIt(t *testing.T) {
	sender := launch(t)
	sender.Go("New puzzle", "Today’s puzzle")
	sender.Finish()
	sender.Go("Share result")

	r := launch(t)
	r.Now = r.Now.Add(72 * time.Hour)
	pasteByKey(r, sender.Device.Shared)
	expectSays(t, r, "Daily · 14 March")
	expect(t, r, sender.Game().Puzzle().Start.String(), 0)
	r.Finish()
	dailies := r.Screen.Session().Records().Dailies
	if want := (game.DailyRecord{Date: game.Date{Year: 2027, Month: 3, Day: 14}, Stars: 3}); len(dailies) != 1 || dailies[0] != want {
		t.Errorf("the dailies' records are %v", dailies)
	}
}

func TestASolvedPositionIsNotOffered(t *testing.T) {
	r := open(t, "AA-CC")
	r.Play("AB AC")
	r.Go("Menu", "Share")
	expectSays(t, r, "This position")
	r.Go("Close")
	r.Play("BC")
	r.Go("Menu", "Share")
	expectSays(t, r, "hanoi://play/AA-CC")
	expectSilent(t, r, "This position")
}

// A phone's keyboard types its Enter as a line end.
func TestATypedLineEndEntersTheField(t *testing.T) {
	r := open(t, "AA-CC")
	r.Go("Menu", "Share", "Code or link")
	r.Type("BA-DD\n")
	expectSays(t, r, "no peg D")
	r.Type("\n") // over the refused text, which is selected
	expectSays(t, r, "no peg D", "Code or link, BA-DD")
	r.Type("BA-CC")
	r.Type("\n")
	expect(t, r, "BA", 0)
}
