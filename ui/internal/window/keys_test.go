//go:build window && linux

package window

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

// Keys are pressed by their codes, which are their places: 10 to 12 are 1 to 3 on
// a US keyboard, 24 is Q, 25 W, 38 A, 52 Z and 54 C. 37 is Ctrl, and 50 Shift.
func TestKeysWorkOnAnyLayout(t *testing.T) {
	for layout, keys := range map[string]struct{ aToC, undo string }{
		"ru": {"38 54", "37+52"},
		"gr": {"38 54", "37+52"},
		"fr": {"24 54", "37+25"},
	} {
		t.Run(layout, func(t *testing.T) {
			d, dir := newDisplay(t), t.TempDir()
			d.xdo("key 50") // xdotool's keyboard takes over at its first key, and the layout must be set on that one
			_, err := d.client("setxkbmap", layout)
			must(t, err)
			p := d.open(dir, "A4-C4")
			p.press(keys.aToC)
			p.awaitSave(dir, 1, 1)
			p.press("10 11")
			p.awaitSave(dir, 2, 2)
			p.press(keys.undo)
			p.awaitSave(dir, 1, 1)
			if layout == "fr" {
				p.press("50+10 50+11")
				p.awaitSave(dir, 2, 2)
			}
		})
	}
}

func TestAHeldKeyAnswersOnce(t *testing.T) {
	d, dir := newDisplay(t, "r"), t.TempDir() // "r" lets keys repeat
	p := d.open(dir, "level/33")
	p.press("space")
	p.xdo("keydown a sleep 2 keyup a")
	p.xdo("keydown c sleep 2 keyup c")
	p.await(func() error {
		save, err := os.ReadFile(filepath.Join(dir, "hanoi.save"))
		if err == nil && !bytes.Contains(save, []byte(`"answered":3`)) || bytes.Contains(save, []byte(`"misses"`)) {
			return fmt.Errorf("want three answers and no miss in %s", save)
		}
		return err
	})
}
