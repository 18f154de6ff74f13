//go:build window && linux

package window

import (
	"bufio"
	"context"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// The screen is the size of the app's window, which no window manager moves.
const width, height = 390, 844

// display is an X server of the test's own.
type display struct {
	tb  testing.TB
	env []string
	// pixels is the live frame buffer, four bytes to a pixel.
	pixels []byte
}

// newDisplay starts a server, with any flags besides the usual ones.
func newDisplay(tb testing.TB, flags ...string) *display {
	tb.Helper()
	dir := tb.TempDir()
	numbers, pipe, err := os.Pipe()
	must(tb, err)
	defer numbers.Close()

	// Without -r, a key that a busy machine is slow to release would repeat.
	server := exec.Command("Xvfb", "-displayfd", "3", "-screen", "0", fmt.Sprintf("%dx%dx24", width, height),
		"-fbdir", dir, "-nolisten", "tcp", "-noreset", "-nocursor", "-br", "-r")
	server.Args = append(server.Args, flags...)
	var complaints strings.Builder
	server.Stderr, server.ExtraFiles = &complaints, []*os.File{pipe}
	server.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
	err = server.Start()
	pipe.Close()
	must(tb, err)
	stop := func() {
		_ = server.Process.Signal(syscall.SIGTERM)
		_ = server.Wait()
	}
	tb.Cleanup(stop)

	must(tb, numbers.SetReadDeadline(time.Now().Add(patience)))
	number, err := bufio.NewReader(numbers).ReadString('\n')
	if err != nil {
		stop()
		tb.Fatalf("Xvfb did not start: %v\n%s", err, &complaints)
	}
	return &display{tb, environment("DISPLAY=:" + strings.TrimSpace(number)), mapPixels(tb, filepath.Join(dir, "Xvfb_screen0"))}
}

// mapPixels maps the pixels of an XWD file, which follow its header and its colour table.
func mapPixels(tb testing.TB, path string) []byte {
	file, err := os.Open(path)
	must(tb, err)
	defer file.Close()
	info, err := file.Stat()
	must(tb, err)
	xwd, err := syscall.Mmap(int(file.Fd()), 0, int(info.Size()), syscall.PROT_READ, syscall.MAP_SHARED)
	must(tb, err)
	tb.Cleanup(func() { must(tb, syscall.Munmap(xwd)) })
	header, colours := binary.BigEndian.Uint32(xwd), binary.BigEndian.Uint32(xwd[76:])
	return xwd[header+12*colours:][:4*width*height]
}

// lit reports whether a window has painted over the black root, down to its last pixel.
func (d *display) lit() bool { return binary.LittleEndian.Uint32(d.pixels[len(d.pixels)-4:])<<8 != 0 }

// picture returns a checksum of what is on the screen.
func (d *display) picture() uint32 { return crc32.ChecksumIEEE(d.pixels) }

// client runs an X client to its end, and returns what it printed.
func (d *display) client(name string, args ...string) (string, error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.Env = d.env
	out, err := cmd.CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("%s: %w: %s", cmd, err, out)
	}
	return string(out), nil
}

// xdo runs a line of xdotool's commands.
func (d *display) xdo(format string, args ...any) {
	d.tb.Helper()
	_, err := d.client("xdotool", strings.Fields(fmt.Sprintf(format, args...))...)
	must(d.tb, err)
}

// press presses keys, given as xdotool's names with spaces between them.
func (d *display) press(keys string) {
	d.tb.Helper()
	d.xdo("key %s", keys)
}

// clipboard names its target. By default, xclip meets an empty clipboard by asking again
// for STRING, which Gio never answers, so it hangs if the app copies between the two.
func (d *display) clipboard() (string, error) {
	return d.client("xclip", "-out", "-selection", "clipboard", "-target", "text/plain;charset=utf-8")
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
