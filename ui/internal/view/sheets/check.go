package sheets

import (
	"image/color"

	"hanoi/engine/movelist"
	"hanoi/ui/internal/content"
	"hanoi/ui/internal/kit"
	"hanoi/ui/internal/kit/typeset"
	"hanoi/ui/internal/lang"
)

// check is a list being checked. A long one takes a second, so it is read off the frame's path, one at a time.
type check struct {
	text string
	// options are the named puzzle, and the answers that were given about this text.
	options movelist.Options
	// stale is set if neither verdict nor pending is for this text and these options.
	stale   bool
	pending chan *movelist.Verdict
	verdict *movelist.Verdict
}

// again checks the text with other options.
func (k *check) again(options movelist.Options) { k.options, k.stale = options, true }

func (k *check) poll(s *Sheets) {
	select {
	case verdict := <-k.pending:
		k.pending = nil
		if !k.stale {
			k.verdict = verdict
		}
	default:
	}
	if !k.stale || k.pending != nil || k.text == "" {
		return
	}
	text, options, solver, result := k.text, k.options, s.Session.Solver().Engine(), make(chan *movelist.Verdict, 1)
	k.stale, k.pending = false, result
	go func() {
		result <- new(movelist.Check(text, options, solver))
		s.Wake()
	}()
}

// layoutOutcome adds the verdict in a few words, in a space of so many lines.
func (k *check) layoutOutcome(c *kit.Canvas, f *kit.Form, lines int) {
	r, style := kit.Inset(f.Space(lines*c.LineHeight(kit.Body)+c.Dp(12)), c.Dp(4), c.Dp(4)), kit.Style{Size: kit.Body, Ink: c.Ink}
	switch {
	case k.text == "":
		c.Text(r, style, c.T(lang.CheckHelp))
	case k.stale || k.pending != nil:
		c.Text(r, style, c.T(lang.Checking))
	default:
		style.Size, style.Face = kit.Title, typeset.Medium
		style.Ink = [...]color.NRGBA{movelist.NeedsALook: c.Ink, movelist.Wrong: c.Warning, movelist.Solved: c.Accent}[k.verdict.Grade]
		c.Status(r, style, content.Verdict(&c.Printer, k.verdict))
	}
}
