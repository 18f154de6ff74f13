// Earlylink gives Gio a link before it listens for one, and prints what became of it.
package main

import (
	"fmt"
	"os"
	"time"
	_ "unsafe" // for go:linkname

	"gioui.org/app"
	"gioui.org/io/event"
)

//go:linkname processGlobalEvent gioui.org/app.processGlobalEvent
func processGlobalEvent(event.Event)

func main() {
	fate := "dropped"
	go func() {
		processGlobalEvent(app.URLEvent{})
		fmt.Print(fate)
		os.Exit(0)
	}()
	time.Sleep(200 * time.Millisecond) // as a busy system might
	app.Events(func(event.Event) bool {
		fate = "delivered"
		return true
	})
}
