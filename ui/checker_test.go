package ui_test

import (
	"strings"
	"testing"

	"gioui.org/io/key"

	"hanoi/ui/internal/robot"
)

const (
	arrows   = "A -> C\nA -> B\nC -> B\nA -> C\nB -> A\nB -> C\nA -> C\n"
	numbered = "Move disk 1 from A to C\nMove disk 2 from A to B\nMove disk 1 from C to B\nMove disk 3 from A to C\n" +
		"Move disk 1 from B to A\nMove disk 2 from B to C\nMove disk 1 from A to C\n"
)

// check taps its way to a verdict on an output.
func check(r *robot.Robot, output string, taps ...string) {
	r.Device.Clipboard = output
	r.Go(taps...)
	awaitVerdict(r)
}

func awaitVerdict(r *robot.Robot) { r.Await(func() bool { return !r.Says("Checking") }) }

// answer taps an answer, and waits for its question to go.
func answer(r *robot.Robot, question, tap string) {
	r.Go(tap)
	r.Await(func() bool { return !r.Says(question) })
}

func TestTheCheckerSaysWhatItFound(t *testing.T) {
	r := launch(t)
	r.Go("Menu", "Check my program", "Paste")
	expectSays(t, r, "no text on the clipboard")
	for output, says := range map[string][]string{
		numbered: {"Solved in the fewest moves: 7", "Checked as: 3 discs · Classic, from A to C",
			"A move is: Move disk {disc} from {from} to {to}", "“Move disk 2 from A to B” means: Disc 2, from A to B"},
		"Towers of Hanoi (3 pegs)\n" + numbered:                    {"Solved in the fewest moves: 7"},
		"Number of discs: 3\nA -> B\nA -> B\nB -> C":               {"Illegal at move 2", "Line 3: A -> B", "Disc 2 can’t go on disc 1", "BAA"},
		"Number of discs: 4\n" + arrows[:len(arrows)-7]:            {"Unfinished after 6 moves"},
		numbered + "Then take the top one off C and put it on A\n": {"Needs a look", "Line 8", "seems to be a move", "As it was read: Solved"},
		numbered + numbered:                                        {"Needs a look", "several runs"},
		"def f(n):\n    f(n - 1, a, b)\n    print(a, b)":           {"Needs a look", "This is source code"},
		"A: [2, 1]\nB: []\nC: []":                                  {"No moves were found"},
		"Segmentation fault":                                       {"This is the report of a crash"},
		strings.Repeat("A->B\nB->A\n", 1<<19+1):                    {"over the limit of 1,048,576 moves"},
	} {
		check(r, output, "Paste")
		expectSays(t, r, says...)
	}
}

func TestADoubtIsAQuestionThatOneTapAnswers(t *testing.T) {
	r := launch(t)
	check(r, arrows, "Menu", "Check my program", "Paste")
	expectSays(t, r, "Needs a look", "How many discs", "As it was read: Solved")
	answer(r, "How many discs", "4 discs")
	expectSays(t, r, "Unfinished after 7 moves", "a right list for another puzzle: 3 discs, from A to C")
	expectSilent(t, r, "a program prints")

	check(r, strings.NewReplacer("B", "C", "C", "B").Replace(numbered), "Paste")
	answer(r, "Which peg is the goal?", "Peg B")
	expectSays(t, r, "Solved in the fewest moves: 7", "from A to B")

	check(r, strings.NewReplacer("B", "C", "C", "B").Replace(numbered), "Paste")
	answer(r, "Which peg is the goal?", "Peg C")
	expectSays(t, r, "Unfinished after 7 moves")

	check(r, "Number of discs: 3\nC A\nB A\nB C\nC A\nA B\nC B\nC A", "Paste")
	answer(r, "Which way does “C A” go?", "From A to C")
	expectSays(t, r, "Solved in the fewest moves: 7", "“C A” means: From A to C")
}

func TestTheVerdictIsStillThereAfterPlayOnTheTowers(t *testing.T) {
	r := launch(t)
	check(r, arrows, "Menu", "Check my program", "Paste")
	r.Go("Play on the towers")
	expect(t, r, "CCC", 7)
	expectSays(t, r, "Needs a look · As it was read: Solved")
	r.Go("Menu", "Check my program")
	answer(r, "How many discs", "3 discs")
	r.Go("Play on the towers", "Menu", "Check my program")
	expectSays(t, r, "Solved in the fewest moves: 7")
	expectSilent(t, r, "Needs a look")
}

func TestANamedPuzzleStaysNamedForTheNextPaste(t *testing.T) {
	r := launch(t)
	check(r, "A B\nA C\nB C", "Menu", "Check my program", "Paste")
	r.Go("Change the puzzle", "Use the puzzle on the board")
	r.Await(func() bool { return r.Says("Unfinished") })
	check(r, "1 -> 3\n1 -> 2\n3 -> 2\n1 -> 3", "Paste")
	expectSays(t, r, "Unfinished after 4 moves", "Checked as: 3 discs", "in the order 1, 2, 3")
	expectSilent(t, r, "Needs a look")
}

func TestTheStartIsNeverTheGoal(t *testing.T) {
	r := launch(t)
	check(r, "C -> B\nC -> A\nB -> A", "Menu", "Check my program", "Paste")
	r.Go("Change the puzzle", "Start peg, A", "Start peg, C", "Back")
	awaitVerdict(r)
	expectSays(t, r, "Solved", "Checked as: 2 discs · Classic, from C to A")
}

func TestAVerdictIsNotShownForAPuzzleThatHasChanged(t *testing.T) {
	r := launch(t)
	check(r, "Discs: 3\n"+strings.Repeat("A -> B\nB -> A\n", 1<<15)+arrows, "Menu", "Check my program", "Paste")
	r.Go("Change the puzzle")
	expectSays(t, r, "Solved")
	r.Tap("Start peg, B")
	expectSilent(t, r, "Solved")
	awaitVerdict(r)
	expectSays(t, r, "Illegal at move 1")
}

func TestADiagnosedProgramIsShownWithItsLineMarked(t *testing.T) {
	r := launch(t)
	check(r, "A -> C\nA -> B\nA -> B\nA -> C\nA -> B\nA -> C\nA -> C", "Menu", "Check my program", "Paste")
	answer(r, "How many discs", "3 discs")
	expectSays(t, r, "This is what a program prints if", "The second recursive call does not go from the spare peg")
	r.Go("Show the program")
	expectSays(t, r, "Line 3", "This call starts from a peg that has none of the smaller discs.")
	expect(t, r, "BC", 2)
}

func TestAProgramPlaysUpToItsLastLegalMove(t *testing.T) {
	r := launch(t)
	r.Device.Clipboard = "Number of discs: 3\nA -> C\nA -> B\nC -> B\nA -> C\nB -> C\nB -> C"
	r.Key("V", key.ModShortcut)
	r.Await(func() bool { return r.Says("Illegal") })
	r.Go("Play on the towers")
	expect(t, r, "CBC", 5)
	expectSays(t, r, "Illegal at move 6 · Disc 2 can’t go on disc 1", "Solve")
	r.Go("Undo", "Undo", "Play")
	expect(t, r, "CBC", 5)
	r.Key("H")
	expectSays(t, r, "Disc 2 must get to C. First get disc 1 to A.")

	r.Go("Undo", "Undo")
	r.Play("BA")
	r.Go("Undo")
	expectSilent(t, r, "Illegal") // the program's last moves are gone
}

func TestARefusedClipboardIsCalledThatAndBringsAField(t *testing.T) {
	r := launch(t)
	r.Device.RefusesPaste = true
	r.Go("Menu", "Check my program", "Paste")
	expectSays(t, r, "clipboard was refused")
	r.Go("Paste the output here")
	r.Type("Discs: 3\n" + strings.Repeat("A -> B\nB -> A\n", 1200) + arrows)
	r.Await(func() bool { return r.Says("Solved") })
	expectSays(t, r, "Solved in 2,407 moves, where 7 would do")
	r.Type("Discs: 3\nA -> B\nA -> B\nB -> C")
	r.Await(func() bool { return r.Says("Illegal") })
	expectSays(t, r, "Line 3: A -> B")
}
