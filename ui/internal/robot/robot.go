// Package robot uses the app as a person does, with no window: it sends real
// touches and keys through Gio's router, and finds controls by their names in
// the tree. The tests and the pictures are both made with it.
package robot

import (
	"image"
	"io"
	"strings"
	"time"
	"unicode/utf8"

	"gioui.org/f32"
	"gioui.org/io/event"
	"gioui.org/io/input"
	"gioui.org/io/key"
	"gioui.org/io/pointer"
	"gioui.org/io/transfer"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/unit"

	"hanoi/engine"
	"hanoi/ui"
	"hanoi/ui/internal/game"
	"hanoi/ui/internal/kit"
)

// Robot is a user with a device. Its fields may be changed between frames.
type Robot struct {
	Screen *ui.Screen
	Device *Device
	Router *input.Router
	// Dir holds the saves.
	Dir string
	// Ops is the last frame.
	Ops op.Ops

	Size   image.Point // in dp
	Metric unit.Metric
	Insets layout.Inset
	Now    time.Time
	// FrameTime is how far each frame moves the clock.
	FrameTime time.Duration
	// AfterFrame, if set, is called after each frame.
	AfterFrame func()

	started time.Time
	woken   chan struct{}
	wanted  bool
	// lastTap is where the first finger last left the screen.
	lastTap     f32.Point
	lastTapTime time.Time
}

// New starts the app on a phone of 390×844, with its saves in dir. No frame has been drawn.
func New(dir string) *Robot {
	now := time.Date(2027, 3, 14, 10, 0, 0, 0, time.UTC)
	r := &Robot{
		Device: new(Device), Size: image.Pt(390, 844), Metric: unit.Metric{PxPerDp: 2, PxPerSp: 2},
		Now: now, FrameTime: time.Second / 60, Dir: dir, started: now, woken: make(chan struct{}, 1),
	}
	r.Launch()
	return r
}

// Launch starts the app afresh, on whatever is saved.
func (r *Robot) Launch() {
	r.Router = new(input.Router)
	woken := r.woken // Wake runs on other goroutines, so it must not read r
	r.Screen = ui.New(ui.Config{Device: r.Device, DataDir: r.Dir, Version: "1.0.0", Wake: func() {
		select {
		case woken <- struct{}{}:
		default:
		}
	}})
}

// Game returns the game on the board.
func (r *Robot) Game() game.View { return r.Screen.Session().Game() }

// Pixels returns the window's size in pixels.
func (r *Robot) Pixels() image.Point {
	return image.Pt(r.Metric.Dp(unit.Dp(r.Size.X)), r.Metric.Dp(unit.Dp(r.Size.Y)))
}

// Layout lays out the next frame, without handing it to the router.
func (r *Robot) Layout() {
	r.Now = r.Now.Add(r.FrameTime)
	r.Ops.Reset()
	r.Screen.Layout(layout.Context{
		Ops: &r.Ops, Now: r.Now, Metric: r.Metric, Source: r.Router.Source(), Constraints: layout.Exact(r.Pixels()),
	}, r.Insets)
}

// Frame draws one frame, and does what the system would with the clipboard.
func (r *Robot) Frame() {
	r.Layout()
	r.Router.Frame(&r.Ops)
	if _, text, ok := r.Router.WriteClipboard(); ok {
		r.Device.Clipboard = string(text)
	}
	if text := r.Device.Clipboard; r.Router.ClipboardRequested() && !r.Device.Mute {
		r.Router.Queue(transfer.DataEvent{Type: "application/text", Open: func() io.ReadCloser { return io.NopCloser(strings.NewReader(text)) }})
	}
	_, r.wanted = r.Router.WakeupTime()
	if r.AfterFrame != nil {
		r.AfterFrame()
	}
}

// WantsFrame reports whether the last frame asked for another.
func (r *Robot) WantsFrame() bool { return r.wanted }

// Wait draws frames for a time.
func (r *Robot) Wait(d time.Duration) {
	for range d / r.FrameTime {
		r.Frame()
	}
}

// Settle draws frames until none is asked for. It panics if that takes a minute of the app's time.
func (r *Robot) Settle() {
	r.Frame()
	for i := time.Duration(0); r.wanted; i += r.FrameTime {
		r.Frame()
		if i > time.Minute {
			panic("robot: the screen never comes to rest")
		}
	}
}

// Await draws frames as background work asks for them, until done. It panics if none does.
func (r *Robot) Await(done func() bool) {
	for r.Settle(); !done(); r.Settle() {
		select {
		case <-r.woken:
		case <-time.After(time.Minute):
			panic("robot: nothing woke the screen")
		}
	}
}

// Send delivers events, and draws a frame.
func (r *Robot) Send(events ...event.Event) {
	r.Router.Queue(events...)
	r.Frame()
}

// Touch returns a finger's event.
func (r *Robot) Touch(kind pointer.Kind, finger pointer.ID, at f32.Point) pointer.Event {
	return pointer.Event{Kind: kind, Source: pointer.Touch, PointerID: finger, Position: at, Time: r.Now.Sub(r.started)}
}

// Press puts the first finger down.
func (r *Robot) Press(at f32.Point) { r.Send(r.Touch(pointer.Press, 0, at)) }

// Slide moves the first finger, over a few frames.
func (r *Robot) Slide(from, to f32.Point) {
	const steps = 6
	for i := range steps {
		r.Send(r.Touch(pointer.Move, 0, from.Add(to.Sub(from).Mul(float32(i+1)/steps))))
	}
}

// Release lifts the first finger.
func (r *Robot) Release(at f32.Point) {
	r.Send(r.Touch(pointer.Release, 0, at))
	r.lastTap, r.lastTapTime = at, r.Now
}

// TapAt taps a point.
func (r *Robot) TapAt(at f32.Point) {
	r.Press(at)
	r.Release(at)
}

// Drag drags from one point to another.
func (r *Robot) Drag(from, to f32.Point) {
	r.Press(from)
	r.Slide(from, to)
	r.Release(to)
}

// Peg returns a point on a peg, halfway up.
func (r *Robot) Peg(p engine.Peg) f32.Point {
	shape := r.Screen.Board().Shape()
	return f32.Pt(shape.PegX(p), (shape.PegTop+shape.Floor)/2)
}

// Play drags discs, with a move written as two letters: "AC AB CB".
func (r *Robot) Play(moves string) {
	for move := range strings.FieldsSeq(moves) {
		r.Drag(r.Peg(engine.Peg(move[0]-'A')), r.Peg(engine.Peg(move[1]-'A')))
	}
}

// Finish drags the discs along the solver's way, until the puzzle is solved.
func (r *Robot) Finish() {
	for move, more := r.Game().Onward().Next(); more; move, more = r.Game().Onward().Next() {
		before := r.Game().Cursor()
		r.Drag(r.Peg(move.From), r.Peg(move.To))
		if r.Game().Cursor() == before {
			panic("robot: a drag did not " + move.String())
		}
	}
	r.Settle()
}

// Key presses a key, and lets go of it.
func (r *Robot) Key(name key.Name, modifiers ...key.Modifiers) {
	e := key.Event{Name: name}
	for _, m := range modifiers {
		e.Modifiers |= m
	}
	r.Send(e, key.Event{Name: name, Modifiers: e.Modifiers, State: key.Release})
}

// Type types a text over the selection of the field that has the keyboard.
func (r *Robot) Type(text string) {
	selected := r.Router.EditorState().Selection.Range
	end := min(selected.Start, selected.End) + utf8.RuneCountInString(text)
	r.Send(key.EditEvent{Range: selected, Text: text}, key.SelectionEvent{Start: end, End: end})
}

// Open opens a code as a link does, and waits for rest.
func (r *Robot) Open(code string) {
	r.Screen.Open(code)
	r.Settle()
}

// Tap taps the control whose name starts with a text, scrolling to it if need be. It is never half of a double tap.
func (r *Robot) Tap(name string) {
	r.Pace(r.Reach(name))
	r.TapAt(r.Middle(name))
}

// Pace waits until a touch at a point would not be the second of a double tap.
func (r *Robot) Pace(at f32.Point) {
	near := 2 * r.Metric.Dp(48)
	for at.Round().In(kit.Around(r.lastTap.Round(), 2*near, 2*near)) && r.Now.Sub(r.lastTapTime).Abs() < kit.DoubleTapTime {
		r.Frame()
	}
}

// Go taps controls one after another, and waits for rest after each.
func (r *Robot) Go(names ...string) {
	for _, name := range names {
		r.Tap(name)
		r.Settle()
	}
}
