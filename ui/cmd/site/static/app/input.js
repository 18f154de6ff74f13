// Passes each real pointer and key to Gio, once, and keeps it from the element
// that it landed on. What is left for the elements is a screen reader's doing.

import { offerPaste } from "./clipboard.js";
import { isField, layer, leavesPage } from "./controls.js";
import { drawNow, pressKey, sendMouse, sendTouch, sendWheel, setFocused } from "./gio.js";
import { readKey } from "./keys.js";

export function startInput() {
	followPointers();
	document.addEventListener("keydown", pressed);
	document.addEventListener("keyup", (event) => {
		if (event.key === " " && !isField(event.target)) event.preventDefault(); // it would click the button
	});
	document.addEventListener("paste", pasted);
	// Outside a field, WebKit copies and pastes only for a page that claims these.
	for (const type of ["beforecopy", "beforepaste"]) {
		document.addEventListener(type, (event) => {
			if (!isField(event.target)) event.preventDefault();
		});
	}
	addEventListener("focus", () => setFocused(true));
	addEventListener("blur", () => setFocused(false));
	addEventListener("pagehide", () => setFocused(false));
	addEventListener("pageshow", () => setFocused(true));
	document.addEventListener("visibilitychange", () => setFocused(!document.hidden));
	setFocused(true);
}

function followPointers() {
	/** @type {(number | undefined)[]} The pointers that are down. Gio knows a finger by its index. */
	const down = [];
	let liftedAt = -Infinity;

	/**
	 * @param {PointerEvent} event
	 * @param {Parameters<typeof sendMouse>[0]} asMouse
	 * @param {Parameters<typeof sendTouch>[0]} asTouch
	 */
	const pass = (event, asMouse, asTouch) => {
		const finger = down.indexOf(event.pointerId);
		if (finger >= 0 && event.pointerType !== "mouse") sendTouch(asTouch, finger, event);
		else if (finger >= 0 || (asMouse === "mousemove" && event.pointerType === "mouse" && !event.buttons)) sendMouse(asMouse, event);
	};
	/** @param {PointerEvent} event */
	const lift = (event) => {
		const finger = down.indexOf(event.pointerId);
		if (finger < 0) return;
		down[finger] = undefined;
		liftedAt = event.timeStamp;
	};

	layer.addEventListener("pointerdown", (event) => {
		if (isField(event.target) || !capture(event)) return;
		if (!down.includes(event.pointerId)) down[[...down, undefined].indexOf(undefined)] = event.pointerId;
		pass(event, "mousedown", "touchstart");
	});
	layer.addEventListener("pointermove", (event) => pass(event, "mousemove", "touchmove"));
	layer.addEventListener("pointerup", (event) => {
		pass(event, "mouseup", "touchend");
		lift(event);
		drawNow();
	});
	layer.addEventListener("pointercancel", (event) => {
		sendTouch("touchcancel", 0, event);
		lift(event);
	});
	layer.addEventListener("wheel", (event) => {
		if (!event.ctrlKey) sendWheel(event); // with Ctrl it zooms
	}, { passive: true });

	// These would move the focus or a slider's knob, or become a click.
	for (const type of ["mousedown", "touchstart"]) {
		layer.addEventListener(type, (event) => {
			if (!isField(event.target) && event.cancelable) event.preventDefault();
		}, { passive: false });
	}
	// A mouse's click cannot be prevented. It has the time of its release.
	layer.addEventListener("click", (event) => {
		if (event.detail > 0 && event.timeStamp - liftedAt < 50) event.stopPropagation();
	}, true);
	layer.addEventListener("click", drawNow);
	// Gio turns the menu off everywhere, but a field needs its Paste.
	layer.addEventListener("contextmenu", (event) => {
		if (isField(event.target)) event.stopPropagation();
	});
}

/**
 * Has a pointer followed even out of the window, or when its element goes away. That
 * fails for one that is not really down, like those with which a screen reader dresses up a click.
 * @param {PointerEvent} event
 */
function capture({ pointerId }) {
	try {
		layer.setPointerCapture(pointerId);
	} catch {
		return false;
	}
	return layer.hasPointerCapture(pointerId);
}

/** @param {KeyboardEvent} event */
function pressed(event) {
	const { key, modifiers } = readKey(event);
	if (!isForApp(key, event)) return;
	event.preventDefault();
	pressKey(key, modifiers, event.repeat);
	if (!event.repeat) drawNow();
}

/**
 * The browser keeps its own shortcuts, and a field its editing keys.
 * @param {string} key
 * @param {KeyboardEvent} event
 */
function isForApp(key, { target, altKey, ctrlKey, metaKey, shiftKey, isComposing }) {
	if (altKey || isComposing) return false;
	if (ctrlKey || metaKey) return /^[cz]$/i.test(key) && !isField(target) && !(shiftKey && /c/i.test(key));
	if (key === "Tab") return !leavesPage(!shiftKey);
	if (isField(target)) return /^(Escape|ArrowUp|ArrowDown)$/.test(key);
	return /^(.|Escape|Enter|Arrow\w+|Page\w+|Home|End|F10|F11)$/.test(key);
}

/** @param {ClipboardEvent} event */
function pasted(event) {
	if (isField(event.target)) return;
	event.preventDefault();
	offerPaste(event.clipboardData?.getData("text/plain") ?? "");
	pressKey("v", [/^(mac|iphone|ipad|ipod)/i.test(navigator.platform) ? "Meta" : "Control"]);
}
