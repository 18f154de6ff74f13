import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { newProfile, phone, solution, until, visit } from "./player.js";

test("a game by touch on a phone, with taps and drags", async (t) => {
	const p = await visit(t, "", { ...phone, reducedMotion: "no-preference" });
	await p.position("AAA");
	const empty = await p.control("Peg B").screenshot();
	for (const [i, [[from, to], position]] of solution.entries()) {
		if (i % 2) await p.drag(await p.at(`Peg ${from}`), await p.at(`Peg ${to}`));
		else await p.tapEach(`Peg ${from}`, `Peg ${to}`);
		await p.position(position);
		assert.ok(await p.page.evaluate(() => !document.activeElement.matches("textarea, input[type=text]")), "a keyboard would show");
		if (position === "BBC") assert.ok(!empty.equals(await p.control("Peg B").screenshot()), "the picture has not changed");
	}
	await p.says(/(?<!\d)7 moves/);
	await p.passesAxe();
});

test("a level of questions by touch, across a reload", async (t) => {
	const p = await visit(t, "#level/33", phone);
	await p.tapEach("Go on", /^A$/, /^B$/);
	await p.says(/here “to” is\sC/);
	await p.passesAxe();
	await p.reload();
	await p.tapEach(/^C$/, /^B$/, /^A$/, /^B$/, /^C$/);
	await p.says(/has moved disc\s2/);
	await p.says(/Peg B, disc 2/);
});

test("a held key answers one question", async (t) => {
	const p = await visit(t, "#level/33", phone);
	await p.press("Space");
	for (let presses = 0; presses < 4; presses++) await p.page.keyboard.down("a"); // all but the first are repeats
	await p.page.keyboard.up("a");
	await p.frames();
	assert.doesNotMatch(await p.page.locator("body").ariaSnapshot(), /Not “A”/);
	await p.press("a");
	await p.says(/Not “A”/);
});

test("a cancelled touch, a second finger and a tilt leave the board playable", async (t) => {
	const p = await visit(t, "#AAA-CCC", phone);
	const touch = (type, ...touchPoints) => p.send("Input.dispatchTouchEvent", { type, touchPoints });
	const [a, b, c] = [await p.at("Peg A"), await p.at("Peg B"), await p.at("Peg C")];
	await touch("touchStart", a);
	await touch("touchMove", b);
	await p.says(/lifted/);
	await touch("touchCancel");
	await p.position("AAA");

	await touch("touchStart", { ...a, id: 7 });
	await touch("touchMove", { ...c, id: 7 });
	await touch("touchStart", { ...c, id: 7 }, { ...b, id: 9 });
	await touch("touchEnd", { ...b, id: 9 });
	await touch("touchEnd");
	await p.position("CAA");

	await p.page.setViewportSize({ width: 844, height: 390 });
	await until(async () => (await p.at("Peg C")).x > 400);
	await p.tapEach("Peg A", "Peg B");
	await p.position("CBA");
});

test("a game by the keyboard alone", async (t) => {
	const p = await visit(t, "#AAA-CCC");
	await p.press("a c 1 2");
	await p.position("CBA");
	await p.press("ArrowLeft");
	await p.position("CAA");
	await p.press("Control+z");
	await p.position("AAA");

	await p.press("Tab");
	await p.tabTo("Peg A");
	for (const [i, [move, position]] of solution.entries()) {
		for (const peg of move) {
			const steps = peg.charCodeAt(0) - (await p.focus()).charCodeAt(4);
			for (let n = Math.abs(steps); n > 0; n--) await p.press(steps > 0 ? "ArrowRight" : "ArrowLeft");
			await p.press(i % 2 ? "Enter" : "Space");
		}
		await p.position(position);
	}

	await p.tabTo("Menu", "Shift+Tab");
	await p.press("Enter");
	await p.tabTo("Settings");
	await p.press("Space");
	await p.showsPage("Settings");
	await p.press("Escape");
	await until(() => p.focus(), "Settings");
	await p.press("Escape");
	await until(() => p.focus(), "Menu");

	// Tab goes on to the browser's own controls, so the page is no trap.
	await p.tabTo(null, "Shift+Tab");
});

test("a game through the accessibility tree alone", async (t) => {
	const p = await visit(t, "#AAA-CCC", phone);
	const nodes = async () => (await p.send("Accessibility.getFullAXTree")).nodes.filter((node) => !node.ignored);
	const find = async (role, name) => (await nodes()).find((node) => node.role.value === role && node.name?.value === name);
	const act = async (node, action) => {
		const { object } = await p.send("DOM.resolveNode", { backendNodeId: node.backendDOMNodeId });
		await p.send("Runtime.callFunctionOn", { objectId: object.objectId, functionDeclaration: `function () { (${action})(this) }` });
	};
	// A screen reader may send a click alone, or dress it up as a mouse's.
	const clicks = [
		(element) => element.click(),
		(element) => {
			const { x, y } = element.getBoundingClientRect();
			for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) {
				element.dispatchEvent(new PointerEvent(type, { bubbles: true, pointerId: 1, pointerType: "mouse", clientX: x + 5, clientY: y + 5, detail: 1 }));
			}
		},
	];
	const pegs = { A: await find("button", "Peg A"), B: await find("button", "Peg B"), C: await find("button", "Peg C") };
	assert.match(pegs.A.description.value, /1, 2, 3/);
	for (const [i, [[from, to]]] of solution.entries()) {
		await act(pegs[from], clicks[i % 2]);
		await act(pegs[to], clicks[i % 2]);
		await until(() => p.page.locator("[aria-live] > :last-child").textContent(), new RegExp(`Disc \\d to ${to}`));
	}
	await until(async () => (await find("button", "Peg C")).description.value, /1, 2, 3/);
	assert.equal((await find("button", "Peg C")).backendDOMNodeId, pegs.C.backendDOMNodeId, "the peg's element did not last");

	await act(await find("button", "Watch"), clicks[0]);
	await p.control("Pause").waitFor();
	const timeline = await find("slider", "Timeline");
	await act(timeline, (element) => {
		element.value = 86;
		element.dispatchEvent(new Event("input"));
	});
	await p.position("ACC");
	await act(timeline, (element) => {
		element.value = 0;
		element.dispatchEvent(new Event("input"));
	});
	await p.position("AAA");

	// Once a screen reader has focused a control, the keys are that control's.
	const slow = await p.sliderValue("Speed");
	await act(await find("slider", "Speed"), (element) => element.focus());
	await p.frames();
	await p.press("ArrowRight");
	await until(async () => await p.sliderValue("Speed") !== slow);
	await p.position("AAA");

	// Exploring by touch finds a control by its place.
	const { x, y } = await p.at("Peg B");
	assert.equal(await p.page.evaluate(([x, y]) => document.elementFromPoint(x, y).ariaLabel, [x, y]), "Peg B");
});

for (const [name, device] of [["finger", phone], ["mouse", undefined]]) {
	test(`the solver, Undo and the sliders by ${name}`, async (t) => {
		const p = await visit(t, "#A5-C5", device);
		await p.tapEach("Watch", "Pause");
		await until(() => p.sliderValue("Timeline"), /of\s31\. hanoi\(5, A, B, C\), step 1 of 3/);

		// A mouse may be let go outside the window.
		const from = await p.at("Speed", "slider");
		await p.drag(from, { x: p.page.viewportSize().width + (p.touches ? -1 : 50), y: from.y });
		await until(() => p.control("Speed", "slider").inputValue(), "100");
		await p.page.mouse.move(from.x, from.y);
		await p.tap("Solve");
		await p.position("CCCCC");
		assert.equal(await p.control("Speed", "slider").inputValue(), "100");

		await p.tap("Undo");
		await p.position("ACCCC");
		await p.drag(await p.at("Timeline", "slider"), { x: 0, y: from.y });
		await p.position("AAAAA");
		await p.drag(await p.at("Peg A"), await p.at("Peg B"));
		await p.position("BAAAA");
		await p.tap("My turn");
		await p.control("Hint").waitFor();
		await p.position("BAAAA");
	});
}

test("every page of the menu, and the lesson, pass axe", async (t) => {
	const p = await visit(t, "#AAA-CCC");
	await p.passesAxe();
	await p.press("l");
	await p.control("Into").waitFor();
	await p.passesAxe();
	await p.press("l");
	await p.tap("Menu");
	const menu = await p.page.getByRole("dialog").getAttribute("aria-label");
	await p.passesAxe();
	const pages = await p.page.getByRole("button").evaluateAll((buttons) => buttons.map((button) => button.ariaLabel).filter((name) => !["Close", "Present"].includes(name)));
	assert.ok(pages.includes("Settings") && pages.includes("About"));
	for (const name of pages) {
		await p.control(name).dispatchEvent("click");
		await p.control("Back").waitFor();
		await p.passesAxe();
		await p.press("Escape");
		await p.showsPage(menu);
	}
});

test("a list scrolls by the wheel and by a finger", async (t) => {
	const p = await visit(t, "#AAA-CCC", { ...phone, viewport: { width: 568, height: 320 } });
	await p.tap("Menu");
	await p.control("Settings").dispatchEvent("click");
	const top = async () => (await p.at("Dark", "radio")).y;
	const start = await top();
	await p.drag({ x: 284, y: 250 }, { x: 284, y: 150 });
	await until(async () => await top() < start - 30);
	await p.page.mouse.move(284, 200);
	await p.page.mouse.wheel(0, -2000);
	await until(top, start);
});

test("no frame is drawn at rest", async (t) => {
	const profile = await newProfile(t);
	await profile.context.addInitScript(() => {
		const { clear } = WebGL2RenderingContext.prototype;
		window.clears = 0;
		WebGL2RenderingContext.prototype.clear = function (mask) {
			window.clears++;
			clear.call(this, mask);
		};
	});
	const p = await profile.open("#AAA-CCC");
	const clears = () => p.page.evaluate(() => window.clears);
	await p.press("a c");
	await p.position("CAA");
	assert.ok(await clears() > 0);
	await until(async () => {
		const before = await clears();
		await p.frames();
		await sleep(2000);
		await p.frames();
		return await clears() - before;
	}, 0);
});
