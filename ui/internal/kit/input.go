package kit

import (
	"image"
	"slices"

	"gioui.org/io/event"
	"gioui.org/io/key"
	"gioui.org/io/pointer"
	"gioui.org/op"
	"gioui.org/op/clip"

	"hanoi/ui/internal/access/tree"
)

// queue holds a frame's touches, keys and assistive actions, in the order in which they came. They are
// delivered one at a time, with a layout between any two, so a slow frame does what several quick ones would.
//
// Gio keeps order only among the events of one handler. So the whole window
// is one handler, and it is the queue that finds the control under a finger.
type queue struct {
	// waiting holds pointer events, keys and actions of the tree.
	waiting []any
	filters []event.Filter
	// down is the last key that was pressed, until it is let go.
	down key.Name
	// touches are those that are being delivered.
	touches []delivery
	// cancelled counts the times that the system has taken all fingers away.
	cancelled int
	// holds has the control that each finger came down on.
	holds map[pointer.ID]*Target
	// areas are those of the last layout, the topmost last.
	areas []area
}

// Key is a press of a key.
type Key struct {
	key.Event
	// Repeat is set if the keyboard sent it again by itself, because the key is being held.
	Repeat bool
}

type delivery struct {
	pointer.Event
	to *Target
}

type area struct {
	image.Rectangle
	of *Target
}

// Gather queues what has come since the last frame, with the keys that some filters name. Call it once, after Begin.
func (c *Canvas) Gather(keys []event.Filter) {
	q := &c.queue
	if q.filters == nil {
		q.filters = []event.Filter{pointer.Filter{Target: q, Kinds: pointer.Press | pointer.Drag | pointer.Release | pointer.Cancel}}
		q.holds = map[pointer.ID]*Target{}
	}
	q.filters = append(q.filters[:1], keys...)
	for e, ok := c.Event(q.filters...); ok; e, ok = c.Event(q.filters...) {
		switch k, isKey := e.(key.Event); {
		case !isKey:
			q.waiting = append(q.waiting, e)
		case k.State == key.Press:
			q.waiting = append(q.waiting, Key{Event: k, Repeat: k.Name == q.down})
			q.down = k.Name
		case k.Name == q.down:
			q.down = ""
		}
	}
}

// Enqueue queues a screen reader's action.
func (c *Canvas) Enqueue(action tree.Action) { c.queue.waiting = append(c.queue.waiting, action) }

// Waiting reports whether there is input that has not been delivered.
func (c *Canvas) Waiting() bool { return len(c.queue.waiting) > 0 }

// Deliver hands the oldest input to the controls, which take it as they are updated.
// A key is returned instead. used is set if the input shows that somebody is there.
func (c *Canvas) Deliver() (pressed Key, used bool) {
	q := &c.queue
	q.touches = q.touches[:0]
	if !c.Waiting() {
		return pressed, false
	}
	switch next := q.take().(type) {
	case Key:
		return next, true
	case tree.Action:
		c.Perform(next)
		return pressed, true
	case pointer.Event:
		c.deliverTouch(next)
		// One finger's drag changes no control but its own, so the whole of it needs only one layout.
		for next.Kind == pointer.Drag && q.dragsOn(next.PointerID) {
			c.deliverTouch(q.take().(pointer.Event))
		}
		used = next.Kind == pointer.Press
	}
	return pressed, used
}

func (q *queue) take() any {
	next := q.waiting[0]
	q.waiting = slices.Delete(q.waiting, 0, 1)
	return next
}

func (q *queue) dragsOn(finger pointer.ID) bool {
	if len(q.waiting) == 0 {
		return false
	}
	e, _ := q.waiting[0].(pointer.Event)
	return e.Kind == pointer.Drag && e.PointerID == finger
}

func (c *Canvas) deliverTouch(e pointer.Event) {
	q := &c.queue
	c.note(e)
	target, held := q.holds[e.PointerID]
	// A release may come from a finger that never pressed, since iOS renumbers them.
	if !held || e.Kind == pointer.Press {
		target = q.targetAt(e.Position.Round())
	}
	switch e.Kind {
	case pointer.Cancel:
		clear(q.holds)
		q.cancelled++
		return
	case pointer.Press:
		q.holds[e.PointerID] = target
	case pointer.Release:
		delete(q.holds, e.PointerID)
	}
	q.touches = append(q.touches, delivery{e, target})
}

func (q *queue) targetAt(at image.Point) *Target {
	for _, a := range slices.Backward(q.areas) {
		if at.In(a.Rectangle) {
			return a.of
		}
	}
	return nil
}

// takeTouch returns the next touch that has been delivered to one of some targets.
func (q *queue) takeTouch(targets []*Target) (pointer.Event, bool) {
	if len(q.touches) == 0 || !slices.Contains(targets, q.touches[0].to) {
		return pointer.Event{}, false
	}
	e := q.touches[0].Event
	q.touches = slices.Delete(q.touches, 0, 1)
	return e, true
}

// Lay lays out the whole window, and so makes the tree and the areas that the next input meets.
// If more input is waiting, the picture is thrown away, and that input comes at the same instant.
func (c *Canvas) Lay(layout func()) {
	picture := op.Record(c.Ops)
	window := clip.Rect{Max: c.Constraints.Max}.Push(c.Ops)
	event.Op(c.Ops, &c.queue)
	c.queue.areas, c.textID = c.queue.areas[:0], 1
	layout()
	c.endTree()
	window.Pop()
	drawn := picture.Stop()
	c.layouts++
	if c.Waiting() {
		c.Step = 0
	} else {
		drawn.Add(c.Ops)
	}
}
