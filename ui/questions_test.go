package ui_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/io/key"

	"hanoi/engine"
	"hanoi/ui/internal/access/tree"
	"hanoi/ui/internal/lang"
	"hanoi/ui/internal/robot"
)

// option returns the button of the option that lies so many places after the right one.
func option(r *robot.Robot, off int) tree.Node {
	q := r.Game().Question()
	name := q.Options[(q.Answer+off)%len(q.Options)].Words(new(lang.Printer))
	nodes := r.Nodes()
	return nodes[slices.IndexFunc(nodes, func(n tree.Node) bool { return n.Role == tree.Button && n.Name == name })]
}

func figureOf(r *robot.Robot) tree.Node {
	nodes := r.Nodes()
	return nodes[slices.IndexFunc(nodes, func(n tree.Node) bool { return strings.HasPrefix(n.Name, "Tree of calls") })]
}

func tapOption(r *robot.Robot, off int) {
	at := middleOf(option(r, off))
	r.Pace(at)
	r.TapAt(at)
	r.Settle()
}

func expectAnswers(t *testing.T, r *robot.Robot, answered, misses int) {
	t.Helper()
	if g := r.Game(); g.Answered() != answered || g.Facts().Misses != misses || !g.Asking() {
		t.Fatalf("%d answers and %d misses, want %d and %d, among %q", g.Answered(), g.Facts().Misses, answered, misses, r.Names())
	}
}

func TestARightAnswerGrowsTheTreeAndAWrongOneIsExplained(t *testing.T) {
	r := open(t, "level/33")
	r.Go("Go on", "A")
	tapOption(r, 2)
	expectSays(t, r, "Not “B”. The marked line has “to” in this place, and here “to” is C.", "hanoi(2, A, ?, ?)", "Current line: else: hanoi(n−1, from, to, via)")
	expectSilent(t, r, "hanoi(2, A, C, B)", "Watch", "Timeline")
	expectAnswers(t, r, 2, 1)
	for range 5 {
		tapOption(r, 0)
	}
	expectSays(t, r, "Tree of calls. hanoi(3, A, B, C). hanoi(2, A, C, B). hanoi(1, A, B, C)")
	expectSilent(t, r, "hanoi(1, C, A, B)", "Not “B”")
	expect(t, r, "CBA", 2)
	r.Go("Undo")
	expect(t, r, "AAA", 0)
	expectAnswers(t, r, 6, 1)
	answerQuestions(r)
	expectSays(t, r, "You did it!", "2 of 3 stars")
}

func TestStarsGoByMissesAndHints(t *testing.T) {
	for _, test := range []struct{ hints, misses, stars int }{{0, 0, 3}, {2, 0, 2}, {0, 1, 2}, {0, 2, 1}, {1, 5, 1}} {
		r := open(t, "level/35")
		for range test.hints {
			r.Go("Hint")
			expectSays(t, r, "Each call in a row makes two")
		}
		for range test.misses {
			tapOption(r, 1)
		}
		answerQuestions(r)
		expectSays(t, r, fmt.Sprint(test.stars, " of 3 stars"), "18,446,744,073,709,551,615 moves")
		if got := r.Screen.Session().Records().Level(35).Stars; got != test.stars {
			t.Errorf("%+v is recorded with %d stars", test, got)
		}
	}
}

func TestQuestionsAreAnsweredByKeysAndByAScreenReader(t *testing.T) {
	r := open(t, "level/31")
	for _, name := range []key.Name{key.NameSpace, key.NameRightArrow, "A", key.NamePageDown, "1", key.NameSpace, key.NameSpace, "A", "3"} {
		r.Key(name)
	}
	expectAnswers(t, r, 7, 0)
	for !r.Game().Solved() {
		r.Device.Spoken = nil
		r.Perform(tree.Action{ID: option(r, 0).ID, Verb: tree.Click})
		r.Settle()
		if len(r.Device.Spoken) == 0 {
			t.Fatalf("nothing is spoken after answer %d", r.Game().Answered())
		}
	}
	expectSays(t, r, "3 of 3 stars")
}

func TestNothingButAnAnswerMovesAnExerciseOn(t *testing.T) {
	dir := t.TempDir()
	r := launchIn(t, dir)
	r.Open("level/32")
	tapOption(r, 0)
	r.Play("AC BC CA")
	for _, name := range []key.Name{key.NameEnd, key.NameHome, key.NameSpace, key.NameRightArrow, key.NameF10, "L", "P", "5", key.NameEscape} {
		r.Key(name)
	}
	figure := figureOf(r)
	r.Drag(middleOf(figure), middleOf(figure).Add(f32.Pt(300, 0)))
	r.Settle()
	expect(t, r, "CA", 2)
	expectAnswers(t, r, 1, 0)

	r.Open("level/1")
	r.Open("level/32")
	expectAnswers(t, r, 1, 0)
	tapOption(r, 0)
	r.Tap(option(r, 0).Name)
	r.Screen.Blur() // while the discs are about to move
	r = killed(t, dir)
	r.Settle()
	expect(t, r, "AA", 3)
	expectAnswers(t, r, 3, 0)
}

func TestADoubleTapAnswersOnce(t *testing.T) {
	r := open(t, "level/33")
	for answered := 1; answered <= 5; answered++ {
		r.Wait(time.Second)
		at := middleOf(option(r, 0))
		r.TapAt(at)
		r.TapAt(at)
		expectAnswers(t, r, answered, 0)
	}
}

// hold presses a key, and repeats it as a keyboard does.
func hold(r *robot.Robot, name key.Name) {
	for range 4 {
		r.Send(key.Event{Name: name})
		r.Wait(time.Second / 2)
	}
	r.Send(key.Event{Name: name, State: key.Release})
}

func TestAHeldKeyAnswersOnce(t *testing.T) {
	for _, name := range []key.Name{"1", "A", key.NameReturn, key.NameSpace} {
		r := open(t, "level/33")
		r.Go("Go on")
		r.Perform(tree.Action{ID: option(r, 0).ID, Verb: tree.Steer})
		hold(r, name)
		expectAnswers(t, r, 2, 0)
		r.Key("A") // The next answer is C.
		expectAnswers(t, r, 2, 1)
	}
}

func TestAHeldKeyGoesOnSteppingWhereNothingIsAsked(t *testing.T) {
	r := open(t, "A4-C4")
	hold(r, key.NameRightArrow)
	expect(t, r, "CCBA", 4)
}

func TestTheCallThatGoesOnCanBeTappedOnTheTree(t *testing.T) {
	r := open(t, "level/34")
	r.Go("Go on")
	figure := figureOf(r)
	bar := func(row int) f32.Point {
		b := figure.Bounds
		return f32.Pt(float32(b.Min.X+b.Dx()/5), float32(b.Min.Y+b.Dy()*(2*row+1)/6))
	}
	r.TapAt(bar(0))
	expectSays(t, r, "Not “hanoi(3, A, B, C)”.", "right above it in the tree: hanoi(2, A, C, B)")
	r.Pace(bar(1))
	r.TapAt(bar(1))
	r.Settle()
	expectAnswers(t, r, 2, 1)
}

func TestAgainAsksOnOtherPegs(t *testing.T) {
	for _, level := range []string{"level/31", "level/18"} {
		r, seen := open(t, level), map[engine.Puzzle]bool{}
		r.FrameTime = time.Second / 10
		for _, again := range []func(){func() { r.Go("Again") }, func() { r.Open("A-C"); r.Open(level) }, func() {}} {
			if seen[r.Game().Puzzle()] {
				t.Errorf("%s asks on %v again", level, r.Game().Puzzle())
			}
			seen[r.Game().Puzzle()] = true
			answerQuestions(r)
			expectSays(t, r, "3 of 3 stars")
			again()
		}
	}
}

func TestRestartOffersTheAnswersBack(t *testing.T) {
	r := open(t, "level/35")
	tapOption(r, 0)
	r.Go("Restart")
	expectAnswers(t, r, 0, 0)
	r.Go("Bring back")
	expectAnswers(t, r, 1, 0)
}

func TestAWrongMoveIsExplainedOnTheTree(t *testing.T) {
	r := open(t, "level/18")
	r.Play("AB")
	r.Settle()
	expectSays(t, r, "Follow the marked call down")
	expectSilent(t, r, "hanoi(1, C, B, A)")
	r.Play("CB")
	expectSays(t, r, "hanoi(2, C, A, B). hanoi(1, C, B, A)", "Current line: if n = 1", "belongs to hanoi(1, C, B, A): disc 1 goes to A.")
	expect(t, r, "CCBA", 4)
	answerQuestions(r)
	r.Play("CA")
	expectSays(t, r, "You did it!")
	expectSilent(t, r, "Not that one")
}

// This is the lesson of docs/teaching.md.
func TestTheLessonCanBeGivenTwiceInARow(t *testing.T) {
	r := launch(t)
	r.Size, r.FrameTime = image.Pt(1280, 720), time.Second/10
	var firstCalls []string
	for range 2 {
		r.Go("New puzzle", "Path", "Level 13")
		r.Play("AB AC BC")
		r.Settle()
		r.Go("Next level")
		r.Play(threeDiscs)
		r.Settle()

		r.Go("New puzzle", "Level 33")
		expectAnswers(t, r, 0, 0)
		r.Go("Go on")
		firstCalls = append(firstCalls, option(r, 0).Name)
		tapOption(r, 1)
		answerQuestions(r)

		r.Go("New puzzle", "Free play", "5 discs", "Watch")
		expectSays(t, r, "Speed", "Undo")
		r.Go("Lesson", "Undo", "Undo", "Into")

		r.Go("New puzzle", "Path", "Level 35")
		expectAnswers(t, r, 0, 0)
		for r.Game().Puzzle().Discs() < 6 {
			tapOption(r, 0)
		}
		if heard := strings.Join(r.Device.Spoken, " "); strings.Contains(heard, "63") {
			t.Errorf("the count to predict has been given away: %s", heard)
		}
		answerQuestions(r)

		r.Go("New puzzle", "Free play", "64: the legend")
		r.Tap("Watch")
		for range 20 {
			r.Key(key.NameUpArrow)
		}
		r.Wait(11 * time.Second)
		expectSays(t, r, "Solved")
		r.Device.Spoken = nil
	}
	if firstCalls[0] == firstCalls[1] {
		t.Errorf("both classes begin with %s", firstCalls[0])
	}
}
