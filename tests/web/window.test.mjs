// A window in a page, under real input: the README's first program, and probe.c.
import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';
import {after, test} from 'node:test';
import {gzipSync} from 'node:zlib';

import {launch, look, openPage, root, serve} from './browser.mjs';

const folder = `/${process.env.S2D_WEB_BUILD}/consumer`;
const probePage = (body) => `<!doctype html><meta name="viewport" content="width=device-width"><body style="margin: 0">${body}
    <script>var seen = [], Module = {print: (line) => seen.push(JSON.parse(line))};</script>
    <script src="${folder}/probe.js"></script>`;
const address = await serve({
    '/bare.html': probePage(''),
    '/unstyled.html': probePage('<canvas id="canvas"></canvas><input id="other">'),
    '/article.html': probePage(`<div style="height: 500px"></div><canvas id="canvas" style="width: 100px; height: 60px;
        margin-left: 30px; border: 3px solid; padding: 5px; transform: scale(2); transform-origin: 0 0"></canvas>
        <div style="height: 2000px"></div>`),
});
const browser = await launch();
after(() => browser.close());

const KEY = {space: 32, a: 65, q: 81, down: 264, leftShift: 340};
const ROW = [[255, 0, 0], [0, 255, 0], [0, 0, 255], [255, 255, 0], [0, 255, 255], [255, 0, 255]], GREY = [64, 64, 64];

function withProbe(name, path, options, body) {
    test(name, async () => {
        const page = await openPage(browser, options);
        await page.goto(address + path);
        // Waits for a new frame of which `condition` holds.
        page.nextFrame = async (condition = () => true) => {
            const start = await page.evaluate('seen.length');
            return (await page.waitForFunction(`seen.slice(${start}).find(${condition})`, null, {polling: 20})).jsonValue();
        };
        page.command = (text) => page.evaluate((text) => Module.FS.writeFile('/command', text), text);
        // The events so far, once one of the given type has come.
        page.events = async (last) => {
            await page.waitForFunction((last) => seen.some((f) => f.events.some((e) => e.type == last)), last, {polling: 20});
            return page.evaluate(() => seen.splice(0).flatMap((frame) => frame.events));
        };
        try {
            await page.nextFrame();
            await body(page);
        } finally {
            await page.context().close();
            assert.deepEqual(page.complaints, []);
        }
    });
}

async function expectPicture(page, ratio, width, height) {
    const picture = await look(page);
    assert.deepEqual(ROW.map((_, i) => picture.at((10 * i + 5) * ratio, 5 * ratio)), ROW);
    // The edge is sharp, so the canvas is not stretched.
    assert.deepEqual([picture.at(10 * ratio - 1, 10 * ratio - 1), picture.at(0, 10 * ratio)], [ROW[0], GREY]);
    assert.deepEqual(picture.at(width * ratio - 1, height * ratio - 1), GREY);
}

test('the first program is small, and follows the mouse', async () => {
    const bytes = ['js', 'wasm'].reduce((sum, type) => sum + gzipSync(readFileSync(`${root}${folder}/first.${type}`)).length, 0);
    console.log(`the first program is ${bytes} bytes, gzipped`);
    assert.ok(bytes < 200000);
    const page = await openPage(browser);
    await page.goto(`${address}${folder}/first.html`);
    await page.waitForFunction('document.title == "Hello"');
    await page.mouse.move(300, 200);
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    const picture = await look(page), [red, green, blue] = picture.at(330, 200);
    assert.ok(red > 200 && green > 100 && blue < 100, `${[red, green, blue]} is not orange`);
    assert.deepEqual(picture.at(350, 200), [0x18, 0x1A, 0x26]);
    assert.deepEqual(page.complaints, []);
    await page.context().close();
});

test('a browser with no WebGL2 gets a plain message', async () => {
    const lacking = await launch(['--disable-webgl2']);
    const page = await openPage(lacking);
    await page.goto(`${address}${folder}/first.html`);
    assert.match(await page.getByRole('alert').textContent(), /needs WebGL2/);
    await lacking.close();
});

withProbe('it fills a bare page at a ratio of 2, and follows a resize', '/bare.html', {deviceScaleFactor: 2}, async (page) => {
    const {size, ratio} = await page.nextFrame();
    assert.deepEqual([size, ratio], [[400, 300], 2]);
    await expectPicture(page, 2, 400, 300);
    await page.setViewportSize({width: 251, height: 133});
    await page.nextFrame((f) => f.size[0] == 251 && f.size[1] == 133);
    await expectPicture(page, 2, 251, 133);
    await page.command('close');
    await page.waitForFunction('!document.querySelector("canvas, textarea")');
});

withProbe('settings reach the page', '/unstyled.html', {deviceScaleFactor: 2, permissions: ['clipboard-read', 'clipboard-write']}, async (page) => {
    await expectPicture(page, 2, 200, 100);
    await page.command('dress');
    await page.nextFrame((f) => f.size[0] == 150 && f.size[1] == 90);
    assert.deepEqual(await page.evaluate(async () => [
        document.title, canvas.style.cursor, document.querySelector('link[rel=icon]').href.slice(0, 14), await navigator.clipboard.readText(),
    ]), ['<b>é</b>', 'pointer', 'data:image/png', 'copied é']);

    await page.evaluate(() => navigator.clipboard.writeText('pasted ü'));
    await page.keyboard.press('Control+v');
    await page.waitForFunction('seen.some((f) => f.clipboard == "pasted ü")');

    await page.evaluate('canvas.style.display = "none"');
    await page.nextFrame((f) => f.size[0] == 0);
    await page.evaluate('canvas.style.display = ""');
    await page.nextFrame((f) => f.size[0] == 150);
});

withProbe('keys and text arrive, but not those meant for the page', '/unstyled.html', {}, async (page) => {
    const session = await page.context().newCDPSession(page);
    await page.keyboard.press('Shift+A');
    await page.keyboard.insertText('é😀');
    await session.send('Input.imeSetComposition', {text: 'ni', selectionStart: 2, selectionEnd: 2});
    await session.send('Input.insertText', {text: '你'});
    // A French keyboard has its A where a US one has Q.
    await session.send('Input.dispatchKeyEvent', {type: 'rawKeyDown', code: 'KeyQ', key: 'a', modifiers: 2});
    await page.mouse.click(5, 5);
    const events = await page.events('mouse up'), downs = events.filter((e) => e.type == 'key down');
    assert.equal(events.map((e) => e.text).join(''), 'Aé😀你');
    assert.deepEqual(downs.map((e) => [e.key, e.modifiers]), [[KEY.leftShift, 1], [KEY.a, 1], [KEY.q, 2]]);
    assert.equal(downs[2].letter, 'a'.charCodeAt(0));

    await page.click('#other');
    await page.keyboard.type('x y');
    await page.nextFrame((f) => !f.focused);
    assert.deepEqual((await page.events('key up')).filter((e) => /key|text/.test(e.type)).map((e) => [e.type, e.key]), [['key up', KEY.q]]);
    assert.equal(await page.inputValue('#other'), 'x y');
});

withProbe('the pointer is right on a scrolled, scaled page, which keys and the wheel leave still', '/article.html', {}, async (page) => {
    await page.evaluate('scrollTo(0, 450)');
    await page.mouse.move(30 + 2 * (8 + 25), 50 + 2 * (8 + 40));
    await page.mouse.down();
    await page.mouse.down({button: 'right'});
    await page.mouse.up({button: 'right'});
    await page.mouse.move(30 + 2 * (8 + 150), 50 + 2 * (8 + 40)); // a drag goes on outside
    await page.mouse.up();
    await page.mouse.move(100, 100);
    await page.keyboard.press('Space');
    await page.keyboard.press('ArrowDown');
    await page.mouse.wheel(0, 200);
    const events = await page.events('wheel');
    assert.deepEqual(events.filter((e) => /mouse/.test(e.type)).map((e) => [e.type, e.button, ...e.at]),
                     [['mouse down', 0, 25, 40], ['mouse down', 1, 25, 40], ['mouse up', 1, 25, 40], ['mouse up', 0, 150, 40]]);
    assert.deepEqual(events.filter((e) => e.type == 'key down').map((e) => e.key), [KEY.space, KEY.down]);
    assert.equal(events.at(-1).delta[1], -2);
    assert.deepEqual((await page.nextFrame()).size, [100, 60]);
    assert.equal(await page.evaluate('scrollY'), 450);
});

withProbe('the first of two touches is also the mouse', '/bare.html', {hasTouch: true, isMobile: true}, async (page) => {
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', {type, touchPoints});
    await touch('touchStart', {x: 20, y: 30, id: 1});
    await touch('touchStart', {x: 20, y: 30, id: 1}, {x: 200, y: 100, id: 2});
    await page.nextFrame((f) => f.touches == 2);
    await touch('touchMove', {x: 60, y: 130, id: 1}, {x: 200, y: 100, id: 2});
    await touch('touchEnd');
    await page.nextFrame((f) => f.touches == 0);
    const events = await page.events('mouse up'), of = (pattern) => events.filter((e) => pattern.test(e.type)).map((e) => e.at);
    assert.deepEqual(of(/touch down/), [[20, 30], [200, 100]]);
    assert.deepEqual(of(/mouse/), [[20, 30], [60, 130]]);
});

withProbe('a gamepad, a dropped file, a locked pointer and fullscreen', '/unstyled.html', {}, async (page) => {
    await page.evaluate(() => {
        const buttons = Array.from({length: 17}, (_, i) => ({value: i == 7 ? 0.5 : +(i == 9 || i == 14)}));
        navigator.getGamepads = () => [null, {index: 1, connected: true, mapping: 'standard', axes: [1, 0, 0, 0], buttons}];
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File(['contents'], 'é.txt'));
        canvas.dispatchEvent(new DragEvent('drop', {dataTransfer}));
    });
    assert.equal((await page.events('drop')).at(-1).text, 'contents');
    assert.deepEqual((await page.nextFrame((f) => f.pad[0])).pad, [1, 1, 0.5, 1, 1]);

    await page.command('fullscreen');
    await page.keyboard.press('f');
    await page.nextFrame((f) => f.fullscreen && f.size[0] > 200 && f.focused);
    await page.keyboard.press('g');
    await page.waitForFunction('seen.some((f) => f.events.some((e) => e.text == "g"))');
    await page.evaluate('document.exitFullscreen()');
    await page.nextFrame((f) => !f.fullscreen && f.size[0] == 200);

    await page.command('lock');
    await page.nextFrame();
    await page.mouse.click(50, 50);
    await page.waitForFunction('document.pointerLockElement == canvas');
});

withProbe('a gamepad ends a wait when it comes or changes, and not while it rests', '/bare.html', {}, async (page) => {
    const settle = async () => {
        await page.waitForTimeout(200);
        return page.evaluate('seen.length');
    };
    await page.command('sleep');
    await page.waitForFunction('!Module.FS.analyzePath("/command").exists');
    await page.evaluate(() => {
        window.pad = {index: 0, connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons: []};
        navigator.getGamepads = () => [pad];
        dispatchEvent(new Event('gamepadconnected'));
    });
    await page.waitForFunction('seen.at(-1).pad[0]');
    assert.equal(await settle(), await settle());
    await page.evaluate('pad.axes[0] = 1');
    await page.waitForFunction('seen.at(-1).pad[1] == 1');
});

withProbe('frames follow requestAnimationFrame, and query nothing', '/bare.html', {}, async (page) => {
    await page.waitForFunction('seen.length > 5');
    const queries = await page.evaluate(async () => {
        const gl = document.querySelector('canvas').getContext('webgl2'), queries = new Set();
        for (const name in gl) {
            const original = gl[name];
            if (/^(get|is|check|read|finish|fence|clientWait|create)/.test(name) && typeof original == 'function')
                gl[name] = (...values) => (queries.add(name), original.apply(gl, values));
        }
        for (let i = 0; i < 10; i++)
            await new Promise(requestAnimationFrame);
        return [...queries];
    });
    assert.deepEqual(queries, []);

    // As in a hidden tab, no animation frame comes. Nor may a timer be set.
    const stalled = await page.evaluate(async () => {
        const real = {requestAnimationFrame, setTimeout}, pause = () => new Promise((resolve) => real.setTimeout.call(window, resolve, 200));
        let timers = 0;
        const held = await new Promise((resolve) => window.requestAnimationFrame = resolve);
        window.setTimeout = () => timers++;
        const before = seen.length;
        await pause();
        const during = seen.length - before;
        Object.assign(window, real);
        requestAnimationFrame(held);
        return [during, timers];
    });
    assert.deepEqual(stalled, [0, 0]);

    await page.command('cap');
    await page.evaluate('seen.length = 0');
    await page.waitForFunction('seen.length >= 8');
    assert.ok(await page.evaluate('seen[7].time - seen[3].time') > 0.6);
});

withProbe('a sleeping window wakes for input', '/bare.html', {}, async (page) => {
    await page.command('sleep');
    await page.waitForFunction('!Module.FS.analyzePath("/command").exists');
    await page.evaluate('seen.length = 0');
    await page.waitForTimeout(300);
    assert.equal(await page.evaluate('seen.length'), 0);
    await page.keyboard.press('a');
    await page.events('key up');
    await page.setViewportSize({width: 100, height: 80});
    await page.waitForFunction('seen.some((f) => f.size[0] == 100)');
    await expectPicture(page, 1, 100, 80);
});

withProbe('a lost context comes back, with all that was made before and meanwhile', '/bare.html', {}, async (page) => {
    await page.evaluate(() => void (window.loser = document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context')));
    for (const command of ['nothing', 'make']) {
        await page.evaluate('seen.length = 0; loser.loseContext()');
        await page.nextFrame((f) => f.lost);
        await page.command(command);
        await page.nextFrame();
        await page.evaluate('loser.restoreContext()');
        await page.nextFrame((f) => !f.lost);
        await page.nextFrame();
        assert.equal(await page.evaluate('seen.filter((f) => f.restored).length'), 1);
        await expectPicture(page, 1, 400, 300);
    }
});
