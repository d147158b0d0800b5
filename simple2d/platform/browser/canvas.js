// A window as a canvas: its size, its turn to draw, and the settings that a page allows. See browser.h.
mergeInto(LibraryManager.library, {
    $s2diPage: {
        views: {}, // by the address of their s2d_window

        readText: function (address) {
            return new TextDecoder().decode(HEAPU8.slice(address, HEAPU8.indexOf(0, address)));
        },

        // For s2di_js_take_text. Returns the bytes that it needs.
        offerText: function (text) {
            s2diPage.offered = new TextEncoder().encode(text + '\0');
            return s2diPage.offered.length;
        },

        // Whatever is heard also ends a sleep.
        listen: function (view, target, type, handler) {
            const hear = (event) => {
                handler(event);
                s2diPage.wake(view);
            };
            target.addEventListener(type, hear, {passive: false, capture: target == window, signal: view.closed.signal});
        },

        wake: function (view) {
            if (view.wake)
                view.wake();
        },

        // The rules are in a layer, so that any of the page's own win. Without a size from CSS, a canvas would grow with
        // its own pixels.
        restyle: function (view) {
            const size = view.fillsPage ? 'position:fixed;inset:0;width:100%;height:100%'
                                        : `width:${view.width}px;height:${view.height}px`;
            view.style.textContent = `@layer simple2d{canvas[data-simple2d="${view.address}"]{${size};` +
                `min-width:${view.minWidth}px;min-height:${view.minHeight}px;outline:none;touch-action:none;` +
                'user-select:none;-webkit-user-select:none;-webkit-tap-highlight-color:transparent}}';
        },

        measure: function (view) {
            const style = getComputedStyle(view.canvas);
            const sum = (...names) => names.reduce((total, name) => total + (parseFloat(style[name]) || 0), 0);
            const left = sum('borderLeftWidth', 'paddingLeft'), top = sum('borderTopWidth', 'paddingTop');
            const edgesX = left + sum('borderRightWidth', 'paddingRight');
            const edgesY = top + sum('borderBottomWidth', 'paddingBottom');
            const shown = view.canvas.getClientRects().length > 0, outer = style.boxSizing == 'border-box';
            const width = shown ? sum('width') - (outer ? edgesX : 0) : 0;
            const height = shown ? sum('height') - (outer ? edgesY : 0) : 0;
            view.box = {left, top, width, height, outerWidth: width + edgesX, outerHeight: height + edgesY};
        },

        watchSize: function (view) {
            s2diPage.measure(view);
            view.observer = new ResizeObserver((entries) => {
                s2diPage.measure(view);
                view.exactSize = (entries[0].devicePixelContentBoxSize || [])[0];
                _s2di_browser_spoil(view.address);
                s2diPage.wake(view);
            });
            const knowsPixels = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype;
            view.observer.observe(view.canvas, {box: knowsPixels ? 'device-pixel-content-box' : 'content-box'});
        },

        // Fullscreen and pointer lock are granted only just after a key press or a click, so each of those asks again.
        pursueWishes: function (view) {
            const canvas = view.canvas, ignore = (promise) => promise && promise.catch(() => {});
            const mayAsk = !navigator.userActivation || navigator.userActivation.isActive;
            const isFullscreen = document.fullscreenElement == canvas, isLocked = document.pointerLockElement == canvas;
            if (view.wantsLock && !isLocked && mayAsk && canvas.requestPointerLock)
                ignore(canvas.requestPointerLock());
            if (!view.wantsLock && isLocked)
                document.exitPointerLock();
            if (view.wantsFullscreen && !isFullscreen && mayAsk && canvas.requestFullscreen)
                ignore(canvas.requestFullscreen());
            if (!view.wantsFullscreen && isFullscreen)
                ignore(document.exitFullscreen());
        },

        sayUnsupported: function (canvas) {
            const message = document.createElement('p');
            message.setAttribute('role', 'alert');
            message.style.cssText = 'margin:0;padding:2em;font:1.1em sans-serif;color:#000;background:#fff';
            message.textContent = 'This page needs WebGL2, which this browser lacks or has turned off. ' +
                'Turn on its graphics acceleration, or try a newer browser.';
            canvas.replaceWith(message);
        },
    },

    s2di_js_open__deps: ['$s2diPage', '$s2diWebGL', '$s2diInput'],
    s2di_js_open: function (address, width, height, fixedSize) {
        if (typeof document == 'undefined')
            return 0;
        const isFree = (canvas) => canvas instanceof HTMLCanvasElement && !canvas.dataset['simple2d'];
        const given = [Module['canvas'], document.getElementById('canvas')].find(isFree);
        const canvas = given || (document.body || document.documentElement).appendChild(document.createElement('canvas'));
        const context = s2diWebGL.create(canvas);
        if (!context) {
            s2diPage.sayUnsupported(canvas);
            return 0;
        }
        const fillsPage = !given && !fixedSize && Object.keys(s2diPage.views).length == 0;
        const view = s2diPage.views[address] = {
            address, canvas, width, height, fillsPage, minWidth: 0, minHeight: 0, ownsCanvas: !given, due: 0,
            style: document.createElement('style'), closed: new AbortController(),
        };
        canvas.dataset['simple2d'] = address;
        s2diPage.restyle(view);
        document.head.prepend(view.style);
        s2diPage.watchSize(view);
        s2diInput.attach(view);
        s2diPage.listen(view, canvas, 'webglcontextrestored', () => _s2di_browser_spoil(address));
        s2diPage.listen(view, window, 'resize', () => _s2di_browser_spoil(address)); // the ratio may be all that changed
        s2diPage.listen(view, window, 'gamepadconnected', () => {}); // only to end a wait
        s2diPage.listen(view, canvas, 'fullscreenchange', () => {
            view.wantsFullscreen = document.fullscreenElement == canvas;
            s2diInput.focus(view);
        });
        return context;
    },

    s2di_js_close__deps: ['$s2diPage'],
    s2di_js_close: function (address) {
        const view = s2diPage.views[address];
        if (!view)
            return;
        delete s2diPage.views[address];
        view.wantsFullscreen = view.wantsLock = false;
        s2diPage.pursueWishes(view);
        view.closed.abort();
        view.observer.disconnect();
        view.field.remove();
        view.style.remove();
        view.canvas.style.cursor = '';
        delete view.canvas.dataset['simple2d'];
        if (view.ownsCanvas)
            view.canvas.remove();
    },

    // The browser shows a picture only when the program returns to it. One that has done so by itself since this
    // window's last frame, from a main-loop callback or through another window, goes straight on.
    simple2d_await_frame__deps: ['$s2diPage', '$Asyncify'],
    simple2d_await_frame__async: true,
    simple2d_await_frame: function (address, periodMilliseconds) {
        return Asyncify.handleSleep((resume) => {
            const view = s2diPage.views[address], jitterMilliseconds = 2;
            const draw = () => {
                view.hasHadTurn = true;
                queueMicrotask(() => view.hasHadTurn = false);
                resume();
            };
            const tick = (now) => {
                if (now < view.due - jitterMilliseconds)
                    return requestAnimationFrame(tick);
                view.due = (now - view.due < periodMilliseconds ? view.due : now) + periodMilliseconds;
                draw();
            };
            if (view.hasHadTurn || view.hasSlept)
                requestAnimationFrame(tick);
            else
                draw();
            view.hasSlept = false;
        });
    },

    simple2d_sleep__deps: ['$s2diPage', '$Asyncify'],
    simple2d_sleep__async: true,
    simple2d_sleep: function (address, milliseconds) {
        return Asyncify.handleSleep((resume) => {
            const view = s2diPage.views[address];
            const timer = setTimeout(() => view.wake(), milliseconds);
            view.hasSlept = true;
            view.wake = () => {
                view.wake = null;
                clearTimeout(timer);
                setTimeout(resume); // the waker may be compiled code, which must return first
            };
        });
    },

    s2di_js_wake__deps: ['$s2diPage'],
    s2di_js_wake__proxy: 'async',
    s2di_js_wake__sig: 'vi',
    s2di_js_wake: function (address) {
        s2diPage.wake(s2diPage.views[address] || {});
    },

    s2di_js_fit_canvas__deps: ['$s2diPage', '$s2diInput'],
    s2di_js_fit_canvas: function (address, longestSide, out) {
        const view = s2diPage.views[address], box = view.box, exact = view.exactSize || {};
        const ratio = Math.min(devicePixelRatio, longestSide / Math.max(box.width, box.height, 1));
        // Only the browser knows which way it rounded, but under an emulated ratio its answer is of another screen.
        const pixels = (units, told) => Math.abs(told - units * ratio) <= 1 ? Math.min(told, longestSide)
                                                                            : Math.round(units * ratio);
        const width = pixels(box.width, exact.inlineSize), height = pixels(box.height, exact.blockSize);
        if (width > 0 && height > 0 && (view.canvas.width != width || view.canvas.height != height)) {
            view.canvas.width = width;
            view.canvas.height = height;
        }
        HEAPF32.set([width, height, ratio, +s2diInput.hasFocus(view), +!!view.wantsFullscreen], out >> 2);
    },

    s2di_js_take_text__deps: ['$s2diPage'],
    s2di_js_take_text: function (out) {
        HEAPU8.set(s2diPage.offered, out);
    },

    s2di_js_set_title__deps: ['$s2diPage'],
    s2di_js_set_title: function (title) {
        document.title = s2diPage.readText(title);
    },

    s2di_js_set_size__deps: ['$s2diPage'],
    s2di_js_set_size: function (address, width, height, minWidth, minHeight) {
        const view = Object.assign(s2diPage.views[address], {width, height, minWidth, minHeight});
        s2diPage.restyle(view);
        s2diPage.measure(view);
    },

    s2di_js_set_fullscreen__deps: ['$s2diPage'],
    s2di_js_set_fullscreen: function (address, fullscreen) {
        const view = s2diPage.views[address];
        view.wantsFullscreen = !!fullscreen && document.fullscreenEnabled;
        s2diPage.pursueWishes(view);
    },

    s2di_js_set_cursor__deps: ['$s2diPage'],
    s2di_js_set_cursor: function (address, name, locked) {
        const view = s2diPage.views[address];
        view.canvas.style.cursor = s2diPage.readText(name);
        view.wantsLock = !!locked;
        s2diPage.pursueWishes(view);
    },

    s2di_js_set_icon__deps: ['$s2diPage'],
    s2di_js_set_icon: function (width, height, pixels) {
        if (s2diPage.icon)
            s2diPage.icon.remove();
        if (!pixels)
            return;
        const canvas = Object.assign(document.createElement('canvas'), {width, height});
        const image = new ImageData(width, height);
        image.data.set(HEAPU8.subarray(pixels, pixels + image.data.length));
        canvas.getContext('2d').putImageData(image, 0, 0);
        s2diPage.icon = Object.assign(document.createElement('link'), {rel: 'icon', href: canvas.toDataURL()});
        document.head.append(s2diPage.icon);
    },
});
