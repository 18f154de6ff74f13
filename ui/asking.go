package ui

import (
	"image"

	"gioui.org/io/key"

	"hanoi/ui/internal/kit"
	"hanoi/ui/internal/view/controls"
)

// asking reports whether a level's questions have the screen.
func (v *Screen) asking() bool {
	return v.session.Game().Traits().PlaysItself && !v.session.Mode().Watch
}

// answering reports whether a key can be the answer to a question.
func (v *Screen) answering() bool {
	return v.asking() && v.session.Game().Traits().HandsOff && !v.sheets.IsOpen()
}

// answeringKeys take the place of the game's where answers are tapped.
var answeringKeys = map[chord]func(*Screen){
	{name: "1"}: reply(0), {name: "2"}: reply(1), {name: "3"}: reply(2), {name: "4"}: reply(3),
	{name: "A"}: replyPeg(0), {name: "B"}: replyPeg(1), {name: "C"}: replyPeg(2),
	{name: key.NameSpace}: goOn, {name: key.NameRightArrow}: goOn, {name: key.NamePageDown}: goOn,
	{name: key.NameLeftArrow}: undo, {name: key.NamePageUp}: undo, {"Z", shortcut}: undo,
	{name: "H"}: func(v *Screen) { v.session.Hint() },
}

func reply(option int) func(*Screen) { return func(v *Screen) { v.session.Reply(option) } }

func replyPeg(option int) func(*Screen) {
	return func(v *Screen) {
		if v.session.Question().Named != nil {
			v.session.Reply(option)
		}
	}
}

// goOn passes a stop that asks nothing.
func goOn(v *Screen) {
	if v.session.Question().Why == nil {
		v.session.Reply(0)
	}
}

// leastGap is the margin of the words, in dp.
const leastGap = 4

// classroom is where the parts of the screen go while questions are asked.
type classroom struct{ bar, board, words, panel, buttons image.Rectangle }

// arrangeClassroom keeps a gap round the board.
func arrangeClassroom(c *kit.Canvas, r image.Rectangle, gap int) (p classroom) {
	r, wide := withMargins(c, r)
	if wide {
		p.panel = kit.CutRight(&r, min(max(r.Dx()*48/100, c.Dp(280)), c.Dp(460)))
		p.panel = kit.Centred(p.panel, p.panel.Dx(), min(p.panel.Dy(), c.Dp(480)))
		kit.CutRight(&r, gap)
		p.bar = kit.CutTop(&r, c.Target())
		p.words = kit.CutBottom(&r, min(c.Grown(88, 1.4), r.Dy()*2/5))
	} else {
		if r.Dy() >= c.Dp(700) {
			r = kit.Inset(r, 0, c.Dp(8))
		}
		p.bar = kit.Inset(kit.CutTop(&r, c.Target()), c.Dp(8), 0)
		p.panel = kit.Narrowed(kit.Inset(kit.CutBottom(&r, min(r.Dy()*59/100, c.Dp(430))-gap+c.Dp(leastGap)), c.Dp(8), 0), c.Dp(460))
		p.words = kit.Inset(kit.CutBottom(&r, min(c.Grown(92, 1.4), r.Dy()*2/5)), c.Dp(12), 0)
	}
	p.words = kit.Inset(p.words, 0, c.Dp(leastGap))
	kit.CutTop(&r, c.Dp(8))
	kit.CutBottom(&r, gap-c.Dp(leastGap))
	p.buttons, p.board = kit.CutBottom(&p.panel, c.Target()), r
	return p
}

// drawQuestion draws the screen, but for any sheet, in a level of questions.
func (v *Screen) drawQuestion(room image.Rectangle) {
	c, m, gap := v.canvas, v.session, v.clearance()
	if m.Game().Traits().HandsOff { // the pegs take no touches
		gap = c.Dp(leastGap)
	}
	p := arrangeClassroom(c, room, gap)
	v.bar.Layout(c, p.bar, m, controls.Arrangement{})
	v.board.Layout(c, p.board, p.board.Min.Y+gap, m, v.question.Emphasis(m))
	a := controls.Arrangement{Finished: m.Finished() && !v.board.Landing()}
	if a.Finished {
		p.panel = p.panel.Union(p.buttons)
		finish := kit.CutBottom(&p.panel, p.panel.Dy()*11/20)
		controls.Result(c, kit.Centred(p.words, p.words.Dx(), min(p.words.Dy(), c.Dp(64))), m)
		v.question.Layout(c, p.panel, m)
		v.status.Layout(c, v.status.LayoutOffer(c, finish, m), m, a)
	} else {
		words := v.status.LayoutOffer(c, p.words, m)
		hasNews := v.status.Layout(c, words, m, a)
		if !hasNews {
			controls.Advice(c, words, m)
		}
		v.question.Layout(c, p.panel, m)
		v.transport.LayoutAsking(c, p.buttons, m)
	}
	v.board.Overlay(c, m)
}
