// Speaks to Gio, which listens for pointers on its canvas and for keys in its
// text area. No real event reaches either, so Gio hears only what is sent from here.

import { clipboard } from "./clipboard.js";

const container = /** @type {HTMLElement} */ (document.getElementById("giowindow"));
Object.assign(container, { clipboard }); // our copy of Gio looks for it there

/**
 * @param {"canvas" | "textarea"} target
 * @param {string} type
 * @param {object} fields what Gio reads of such an event
 */
function send(target, type, fields = {}) {
	const event = new Event(type);
	for (const [name, value] of Object.entries(fields)) Object.defineProperty(event, name, { value });
	container.querySelector(target)?.dispatchEvent(event);
}

/**
 * @param {"mousedown" | "mousemove" | "mouseup" | "wheel"} type
 * @param {MouseEvent} event
 * @param {object} more
 */
export function sendMouse(type, { clientX, clientY, buttons, timeStamp }, more = {}) {
	send("canvas", type, { clientX, clientY, buttons, timeStamp, ...more });
}

/** @param {WheelEvent} event */
export function sendWheel(event) {
	const { deltaX, deltaY, deltaMode, shiftKey } = event;
	sendMouse("wheel", event, { deltaX, deltaY, deltaMode, shiftKey });
}

/**
 * @param {"touchstart" | "touchmove" | "touchend" | "touchcancel"} type
 * @param {number} identifier
 * @param {PointerEvent} event
 */
export function sendTouch(type, identifier, { clientX, clientY, timeStamp, shiftKey, altKey, ctrlKey, metaKey }) {
	send("canvas", type, { changedTouches: [{ identifier, clientX, clientY }], timeStamp, shiftKey, altKey, ctrlKey, metaKey });
}

/**
 * @param {string} key as in KeyboardEvent.key
 * @param {string[]} modifiers
 * @param {boolean} repeat The app knows a held key by there being no release between its presses.
 */
export function pressKey(key, modifiers = [], repeat = false) {
	const getModifierState = (/** @type {string} */ name) => modifiers.includes(name);
	if (!repeat) send("textarea", "keyup", { key, getModifierState });
	send("textarea", "keydown", { key, getModifierState });
}

/** Has the app act on its input before the gesture is over, since only then does WebKit let it use the clipboard. */
export function drawNow() {
	send("canvas", "drawnow");
}

/** @param {boolean} focused The app saves when it loses the focus. */
export function setFocused(focused) {
	send("textarea", focused ? "focus" : "blur");
}
