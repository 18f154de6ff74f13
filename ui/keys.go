package ui

import (
	"maps"
	"slices"
	"sync"

	"gioui.org/io/event"
	"gioui.org/io/key"

	"hanoi/engine"
	"hanoi/ui/internal/access/tree"
	"hanoi/ui/internal/kit"
	"hanoi/ui/internal/session"
)

type chord struct {
	name      key.Name
	modifiers key.Modifiers
}

// shortcut stands for Ctrl, or for Command on Apple's systems. In a browser Gio does not know which until it runs.
const shortcut = key.ModSuper

var (
	escape = chord{name: key.NameEscape}
	back   = chord{name: key.NameBack}
	paste  = chord{"V", shortcut}
)

var bindings = map[chord]func(*Screen){
	{name: "1"}: tap(engine.A), {name: "A"}: tap(engine.A),
	{name: "2"}: tap(engine.B), {name: "B"}: tap(engine.B),
	{name: "3"}: tap(engine.C), {name: "C"}: tap(engine.C),
	{name: "4"}: tap(engine.D), {name: "D"}: tap(engine.D),
	{name: "5"}: tap(engine.E), {name: "E"}: tap(engine.E),

	{name: key.NameLeftArrow}: undo, {name: key.NamePageUp}: undo, {"Z", shortcut}: undo,
	{name: key.NameRightArrow}: next, {name: key.NamePageDown}: next,
	{"Z", shortcut | key.ModShift}: func(v *Screen) { v.session.Redo(1) },
	{name: key.NameHome}:           func(v *Screen) { v.session.Seek(engine.Count{}) },
	{name: key.NameEnd}:            func(v *Screen) { v.session.SeekEnd() },
	{name: key.NameSpace}:          func(v *Screen) { v.session.Toggle() },
	{name: key.NameUpArrow}:        func(v *Screen) { v.session.StepSpeed(true) },
	{name: key.NameDownArrow}:      func(v *Screen) { v.session.StepSpeed(false) },
	{name: "H"}:                    func(v *Screen) { v.session.Hint() },

	{name: "L"}:                 func(v *Screen) { v.session.ToggleLesson() },
	{name: "P"}:                 func(v *Screen) { v.session.TogglePresent() },
	{name: key.NameF10}:         step(session.Over),
	{name: key.NameF11}:         step(session.Into),
	{key.NameF11, key.ModShift}: step(session.Out),

	{"C", shortcut}: (*Screen).copyCode,
	paste:           (*Screen).askPaste,
}

func undo(v *Screen) { v.session.Undo(1) }

func next(v *Screen) { v.session.Forward(1) }

func tap(peg engine.Peg) func(*Screen) {
	return func(v *Screen) {
		if int(peg) < v.session.Game().Puzzle().Rules.Pegs() {
			v.session.Tap(peg)
		}
	}
}

func step(s session.Step) func(*Screen) {
	return func(v *Screen) {
		v.lesson.ShowCalls()
		v.session.Step(s)
	}
}

// keyState is all that decides which keys are asked for. A filter for all keys would swallow Android's Back.
type keyState struct {
	// typing is set while a field has its own use for most keys.
	typing bool
	// back is set while Back has something to close. Otherwise it leaves the app.
	back bool
}

func (v *Screen) keyState() keyState {
	focused := v.canvas.Tree().Find(v.canvas.Focus())
	return keyState{typing: focused != nil && focused.Role == tree.Field, back: v.depth() > 0}
}

var keyFilters = sync.OnceValue(func() map[keyState][]event.Filter {
	typing := []chord{escape, {name: key.NameTab}, {key.NameTab, key.ModShift}, {name: key.NameUpArrow}, {name: key.NameDownArrow}}
	playing := slices.Concat(typing, []chord{{name: key.NameReturn}, {name: key.NameEnter}, shiftSpace}, slices.Collect(maps.Keys(bindings)))
	return map[keyState][]event.Filter{
		{}:                         filtersFor(playing),
		{back: true}:               filtersFor(append(playing, back)),
		{typing: true}:             filtersFor(typing),
		{typing: true, back: true}: filtersFor(append(typing, back)),
	}
})

func filtersFor(chords []chord) (filters []event.Filter) {
	for _, c := range chords {
		if c.modifiers.Contain(shortcut) {
			c.modifiers = c.modifiers&^shortcut | key.ModShortcut
		}
		filters = append(filters, key.Filter{Name: c.name, Required: c.modifiers})
	}
	return filters
}

// renewKeys asks for another frame if this one asked for the wrong keys. Gio
// goes by the last frame's filters, and a touch may have changed the state since.
func (v *Screen) renewKeys() {
	if v.keyState() != v.keysAskedIn {
		v.canvas.Animate()
	}
}

// press acts on a key.
func (v *Screen) press(e kit.Key) {
	if e.Repeat && v.answering() {
		return // It would answer a question that has not been read.
	}
	pressed := chord{e.Name, e.Modifiers}
	if e.Modifiers.Contain(key.ModShortcut) {
		pressed.modifiers = e.Modifiers&^key.ModShortcut | shortcut
	}
	if v.steer(pressed) {
		return
	}
	do := bindings[pressed]
	switch {
	case pressed == escape || pressed == back:
		do = (*Screen).back
	case pressed == paste:
	case v.sheets.IsOpen():
		do = nil
	case v.building():
		do = v.buildingBinding(pressed, do)
	case v.session.Game().Traits().HandsOff:
		do = answeringKeys[pressed]
	}
	if do != nil {
		do(v)
	}
}
