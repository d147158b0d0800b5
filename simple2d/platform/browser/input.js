// The page's events, passed on to browser_input.c as they arrive.
mergeInto(LibraryManager.library, {
    $s2diInput__deps: ['$s2diPage'],
    $s2diInput: {
        clipboard: '',

        // KeyboardEvent.code to s2d_key. Each run of names counts up from its first value.
        listKeys: function () {
            const series = (stem, first, last) => Array.from({length: last - first + 1}, (_, i) => stem + (first + i));
            const runs = {
                32: 'Space', 39: 'Quote', 44: 'Comma Minus Period Slash', 48: series('Digit', 0, 9).join(' '),
                59: 'Semicolon', 61: 'Equal', 65: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.replace(/./g, ' Key$&').trim(),
                91: 'BracketLeft Backslash BracketRight', 96: 'Backquote', 161: 'IntlBackslash IntlRo',
                256: 'Escape Enter Tab Backspace Insert Delete ArrowRight ArrowLeft ArrowDown ArrowUp PageUp PageDown Home End',
                280: 'CapsLock ScrollLock NumLock PrintScreen Pause', 290: series('F', 1, 24).join(' '),
                320: series('Numpad', 0, 9).join(' '),
                330: 'NumpadDecimal NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd NumpadEnter NumpadEqual',
                340: 'ShiftLeft ControlLeft AltLeft MetaLeft ShiftRight ControlRight AltRight MetaRight ContextMenu',
            };
            const keys = new Map();
            for (const first in runs)
                runs[first].split(' ').forEach((code, i) => keys.set(code, +first + i));
            return keys;
        },

        // One build serves every system, so on Apple's, Command stands for the Control of S2D_MOD_SHORTCUT.
        modifiers: function (event) {
            const metaBit = /^(Mac|iP)/.test(navigator.platform) ? 1 : 3;
            return event.shiftKey | event.ctrlKey << 1 | event.altKey << 2 | event.metaKey << metaBit;
        },

        hasFocus: function (view) {
            const focused = view.canvas.getRootNode().activeElement;
            return document.hasFocus() && (focused == view.field || focused == view.canvas);
        },

        // In fullscreen, nothing but the canvas can have it.
        focus: function (view) {
            (document.fullscreenElement == view.canvas ? view.canvas : view.field).focus({preventScroll: true});
        },

        // Reloading, zooming, tabs, the developer's tools and a way out by keyboard; and the clipboard, whose events
        // would not fire otherwise.
        belongsToBrowser: function (event) {
            if (event.ctrlKey || event.metaKey)
                return /^([cvxrltwnij0-9=+-]|tab|insert)$/i.test(event.key) || /^Key[CVX]$/.test(event.code);
            return /^F(5|11|12)$/.test(event.key) || (event.shiftKey && /^(Tab|Insert)$/.test(event.key));
        },

        type: function (view, text) {
            for (const character of text || '')
                _s2di_browser_character(view.address, character.codePointAt(0));
        },

        onKey: function (view, event, down) {
            const key = s2diInput.keys.get(event.code), modifiers = s2diInput.modifiers(event);
            // Dead keys and input methods are the field's work.
            const composes = event.isComposing || /^(Dead|Process|Unidentified)$/.test(event.key);
            const isCharacter = Array.from(event.key || '').length == 1;
            const altGraph = event.getModifierState('AltGraph');
            if (key && isCharacter && !altGraph && !event.altKey && (!event.shiftKey || /\p{L}/u.test(event.key)))
                s2diInput.layout.set(key, event.key.toLowerCase());
            if (key && !(down && event.isComposing)) {
                view.heldKeys[down ? 'add' : 'delete'](event.code);
                _s2di_browser_key(view.address, key, down, modifiers);
            }
            // macOS tells of no key that goes up while Command is held.
            if (!down && event.key == 'Meta')
                for (const code of view.heldKeys)
                    if (!/^(Shift|Control|Alt|Meta)/.test(code) && view.heldKeys.delete(code))
                        _s2di_browser_key(view.address, s2diInput.keys.get(code), false, modifiers);
            if (!down || composes)
                return;
            s2diPage.pursueWishes(view);
            const isCommand = !altGraph && (event.ctrlKey || event.metaKey);
            if (isCharacter && !isCommand)
                s2diInput.type(view, event.key);
            if ((isCharacter && !isCommand) || !s2diInput.belongsToBrowser(event))
                event.preventDefault();
        },

        // Only a text field is told of composed characters, so an unseen one holds the focus.
        attachKeyboard: function (view, listen) {
            const field = view.field = document.createElement('textarea'), canvas = view.canvas;
            field.style.cssText = 'position:fixed;left:0;top:0;width:1px;height:1px;padding:0;border:0;opacity:0;' +
                'font-size:16px;pointer-events:none';
            field.setAttribute('aria-label', 'Keyboard input');
            field.spellcheck = false;
            field.inputMode = matchMedia('(pointer: coarse)').matches ? 'none' : 'text';
            canvas.after(field);
            canvas.tabIndex = -1;
            view.heldKeys = new Set();
            for (const target of [field, canvas]) {
                listen(target, 'keydown', (event) => s2diInput.onKey(view, event, true));
                listen(target, 'keyup', (event) => s2diInput.onKey(view, event, false));
                listen(target, 'focus', () => {
                    s2diInput.focus(view);
                    _s2di_browser_spoil(view.address);
                });
                listen(target, 'blur', (event) => {
                    if (event.relatedTarget == field || event.relatedTarget == canvas)
                        return;
                    view.heldKeys.clear();
                    _s2di_browser_blur(view.address);
                });
            }
            const take = (event) => {
                if (event.isComposing)
                    return;
                if (event.type == 'compositionend' || event.inputType == 'insertText')
                    s2diInput.type(view, event.data);
                field.value = '';
            };
            listen(field, 'input', take);
            listen(field, 'compositionend', take);
            listen(document, 'paste', (event) => {
                if (!s2diInput.hasFocus(view))
                    return;
                s2diInput.clipboard = event.clipboardData.getData('text/plain');
                event.preventDefault();
            });
            if (!document.activeElement || document.activeElement == document.body || document.activeElement == canvas)
                s2diInput.focus(view);
        },

        // In drawing units, whatever scrolls or scales the canvas.
        positionOf: function (view, event) {
            const rect = view.canvas.getBoundingClientRect(), box = view.box;
            return [(event.clientX - rect.left) * box.outerWidth / (rect.width || 1) - box.left,
                    (event.clientY - rect.top) * box.outerHeight / (rect.height || 1) - box.top];
        },

        // A second button that goes down or up is only a move with other `buttons`, whose bits are in our order.
        onPointer: function (view, event) {
            const ended = event.type == 'pointerup' || event.type == 'pointercancel';
            const began = event.type == 'pointerdown', isTouch = event.pointerType == 'touch';
            const isLocked = document.pointerLockElement == view.canvas && !isTouch;
            let position = view.mouse;
            if (isLocked)
                position = [position[0] + event.movementX, position[1] + event.movementY];
            else if (event.type == 'pointercancel') // it has no position
                position = view.touches.get(event.pointerId) || position;
            else
                position = s2diInput.positionOf(view, event);
            if (began)
                s2diInput.focus(view);
            if (isTouch) {
                view.touches[ended ? 'delete' : 'set'](event.pointerId, position);
                _s2di_browser_touch(view.address, event.pointerId, began, ended, position[0], position[1]);
            }
            if (began || ended)
                s2diPage.pursueWishes(view);
            if (isTouch && !event.isPrimary)
                return;
            view.mouse = position;
            _s2di_browser_move(view.address, position[0], position[1]);
            // A drag that began elsewhere on the page is not ours.
            const buttons = ended || !(began || view.buttons) ? 0 : isTouch ? 1 : event.buttons;
            for (let button = 0; button < 5; button++)
                if ((buttons ^ view.buttons) >> button & 1)
                    _s2di_browser_button(view.address, button, buttons >> button & 1, s2diInput.modifiers(event));
            view.buttons = buttons;
        },

        attachPointers: function (view, listen) {
            const canvas = view.canvas;
            Object.assign(view, {mouse: [0, 0], buttons: 0, touches: new Map()});
            for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel']) {
                listen(window, type, (event) => {
                    const isDragging = view.buttons && event.pointerType != 'touch';
                    if (isDragging || event.composedPath()[0] == canvas)
                        s2diInput.onPointer(view, event);
                });
            }
            for (const type of ['mousedown', 'mouseup', 'contextmenu', 'dragover'])
                listen(canvas, type, (event) => event.preventDefault());
            // A page that scrolls past the canvas keeps the wheel until the canvas is clicked.
            listen(canvas, 'wheel', (event) => {
                const page = document.documentElement;
                if (!s2diInput.hasFocus(view) && page.scrollHeight > page.clientHeight)
                    return;
                const notch = [100, 3, 1][event.deltaMode]; // in pixels, lines and pages
                _s2di_browser_wheel(view.address, -event.deltaX / notch, -event.deltaY / notch);
                event.preventDefault();
            });
            listen(canvas, 'drop', (event) => {
                event.preventDefault();
                s2diInput.keepDropped(view, Array.from(event.dataTransfer.files));
            });
        },

        // A page is given a file's bytes and not its path, so each is copied into the program's file system, if it has one.
        keepDropped: function (view, files) {
            if (typeof FS == 'undefined')
                return;
            const read = (file) => file.arrayBuffer().catch(() => null); // a folder has no bytes
            Promise.all(files.map(read)).then((contents) => contents.forEach((bytes, i) => {
                if (!bytes || view.closed.signal.aborted)
                    return;
                const path = '/dropped/' + files[i].name;
                FS.mkdirTree('/dropped');
                FS.writeFile(path, new Uint8Array(bytes));
                _s2di_browser_drop(view.address, s2diPage.offerText(path));
                s2diPage.wake(view);
            }));
        },

        attach: function (view) {
            const listen = (target, type, handler) => s2diPage.listen(view, target, type, handler);
            if (!s2diInput.keys) {
                s2diInput.keys = s2diInput.listKeys();
                s2diInput.layout = new Map(); // most browsers tell it only key by key, as they are pressed
                const learn = (map) => map.forEach((text, code) => s2diInput.layout.set(s2diInput.keys.get(code), text));
                if (navigator.keyboard)
                    navigator.keyboard.getLayoutMap().then(learn, () => {});
            }
            s2diInput.attachKeyboard(view, listen);
            s2diInput.attachPointers(view, listen);
            view.gamepads = []; // the browser's index for each of our numbers
        },
    },

    s2di_js_offer_key_character__deps: ['$s2diInput'],
    s2di_js_offer_key_character: function (key) {
        return s2diInput.layout.has(key) ? s2diPage.offerText(s2diInput.layout.get(key)) : 0;
    },

    s2di_js_offer_clipboard__deps: ['$s2diInput'],
    s2di_js_offer_clipboard: function () {
        return s2diPage.offerText(s2diInput.clipboard);
    },

    s2di_js_set_clipboard__deps: ['$s2diInput'],
    s2di_js_set_clipboard: function (text) {
        s2diInput.clipboard = s2diPage.readText(text);
        if (navigator.clipboard)
            navigator.clipboard.writeText(s2diInput.clipboard).catch(() => {});
    },

    s2di_js_read_gamepads__deps: ['$s2diPage'],
    s2di_js_read_gamepads: function (address, count, valuesEach, out) {
        const numbered = s2diPage.views[address].gamepads;
        let pads = [];
        try {
            pads = Array.from(navigator.getGamepads()).filter((pad) => pad && pad.connected && pad.mapping == 'standard');
        } catch (error) {
            // Absent on an insecure page, and refused in some frames.
        }
        let connected = 0;
        for (let number = 0; number < count; number++) {
            const pad = pads.find((pad) => pad.index == numbered[number]) ||
                pads.find((pad) => !numbered.includes(pad.index));
            numbered[number] = pad ? pad.index : -1;
            if (!pad)
                continue;
            const values = pad.axes.slice(0, 4).concat(pad.buttons.map((button) => button.value));
            HEAPF32.set(values.slice(0, valuesEach), (out >> 2) + number * valuesEach);
            connected |= 1 << number;
        }
        return connected;
    },
});
