//go:build apkrun

package apkrun

import (
	"flag"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hanoi/android/internal/apk"
	"hanoi/android/internal/host"
)

var unpatched = flag.Bool("unpatched", false, "build the APK without each change to Gio, and see that its scenes fail")

// failure is a scene, and words from the way in which it fails.
type failure struct{ scene, cause string }

// neededBy gives the scenes that fail without each of our changes to Gio.
var neededBy = map[string][]failure{
	"abandoned-surface":  {{"TestLostSurface", "gio: drawing failed"}},
	"gpu-errors":         {{"TestOldGPUGetsAMessage", `in vain for Android to hear "dialog`}, {"TestLostContextIsMended", "should be in the log"}},
	"input-before-pause": {{"TestMoveJustBeforeTheEnd", "in vain for the board"}},
	"keys":               {{"TestClicker", "in vain for the board"}, {"TestKeyboardReachesEverything", "Tab does not reach"}},
	"mistimed-callbacks": {{"TestKeyboardAfterBack", "misuse of an invalid Handle"}, {"TestTalkBackAfterBack", "misuse of an invalid Handle"}},
	"no-view":            {{"TestDarkAfterBack", "a JNI call on null"}},
	"text-input":         {{"TestKeysRaiseNoKeyboardOverTheBoard", "the keyboard rose over the board"}},
	"second-activity": {
		{"TestBackAndRelaunch", "not responding"}, {"TestTwoActivitiesOverlap", "not responding"},
		{"TestRecreate", "not responding"}, {"TestRecreateWithLateSurface", "not responding"},
	},
}

// earlyLink mends a race that no scene can bring about. It has a test of its own, in ui/cmd/patchgio.
const earlyLink = "early-link"

// patchPaths returns what patchgio calls each of the APK's patches, by its name alone.
func patchPaths(t *testing.T) map[string]string {
	paths := map[string]string{}
	for _, set := range apk.PatchSets() {
		files, err := os.ReadDir(filepath.Join(root, "ui", "cmd", "patchgio", "patches", set))
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range files {
			name := strings.TrimSuffix(file.Name(), ".patch")
			paths[name] = set + "/" + name
		}
	}
	return paths
}

func TestEveryPatchHasAScene(t *testing.T) {
	for name := range patchPaths(t) {
		if len(neededBy[name]) == 0 && name != earlyLink {
			t.Errorf("neededBy lacks %s", name)
		}
	}
}

func TestScenesFailWithoutPatches(t *testing.T) {
	if !*unpatched {
		t.Skip("this builds several APKs: run make apk-unpatched")
	}
	all := slices.Sorted(maps.Keys(neededBy))
	for _, patch := range all {
		t.Run(patch, func(t *testing.T) { seeFailures(t, []string{patch}, neededBy[patch]) })
	}
	t.Run("all", func(t *testing.T) {
		seeFailures(t, all, slices.Concat(neededBy["second-activity"], neededBy["no-view"], neededBy["mistimed-callbacks"]))
	})
}

// seeFailures has this program play each scene on an APK that lacks some patches.
func seeFailures(t *testing.T, without []string, failures []failure) {
	var trial apk.Trial
	for _, name := range without {
		trial.Without = append(trial.Without, patchPaths(t)[name])
	}
	path := buildTrial(t, trial)
	for _, f := range failures {
		t.Run(f.scene, func(t *testing.T) {
			t.Parallel()
			out, _ := host.Cmd(os.Args[0], "-apk", path, "-patience", patience.String(), "-test.run", "^"+f.scene+"$").Output()
			if strings.Count(out, "--- FAIL: "+f.scene+"/API") != 2 || !strings.Contains(out, f.cause) {
				t.Errorf("want a failure at both API levels, with %q:\n%s", f.cause, out)
			}
		})
	}
}

// buildTrial returns the path of a new APK.
func buildTrial(t testing.TB, trial apk.Trial) string {
	trial.Path = filepath.Join(t.TempDir(), "trial.apk")
	b := apk.Build{Root: root, Tools: tools, Trial: trial, Log: io.Discard}
	var err error
	b.Version, err = apk.ParseVersion("")
	if err != nil {
		t.Fatal(err)
	}
	b.Key, err = apk.FindKey(host.This())
	if err != nil {
		t.Fatal(err)
	}
	if err := b.Run(); err != nil {
		t.Fatal(err)
	}
	return trial.Path
}
