package main

import "testing"

// The code that passes a link on is the same on every system, so Linux can stand in for the phones.
func TestALinkThatComesEarlyIsDelivered(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds Gio again")
	}
	modfile, err := run([]string{"phones"})
	must(t, err)
	out, err := goCommand("run", "-modfile", modfile, "-tags", "nox11,nowayland,novulkan", "./testdata/earlylink")
	must(t, err)
	if string(out) != "delivered" {
		t.Errorf("the link was %s", out)
	}
}
