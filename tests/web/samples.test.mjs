// The page of samples, played as a visitor would. S2D_EVERY_SAMPLE=1 starts them all.
import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';
import {after, test} from 'node:test';

import {launch, look, openPage, root, serve} from './browser.mjs';

const folder = `/${process.env.S2D_WEB_PAGE ?? process.env.S2D_WEB_BUILD + '/all/samples/page'}`;
const address = await serve();
const browser = await launch();
after(() => browser.close());

const twoFrames = (page) => page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

function withSample(title, name, options, body) {
    test(title, async () => {
        const page = await openPage(browser, options);
        try {
            await page.goto(`${address}${folder}/index.html?${name}`);
            await page.waitForSelector('canvas[data-simple2d]');
            await twoFrames(page);
            await body(page);
        } finally {
            await page.context().close();
            assert.deepEqual(page.complaints, []);
        }
    });
}

async function countColours(page) {
    const {bytes} = await look(page, {clip: await page.locator('#stage').boundingBox()});
    return new Set(Array.from({length: bytes.length / 4}, (_, i) => bytes.readUInt32LE(4 * i))).size;
}

// The title tells how the game stands. Held, the engine flies the rocket into the ceiling.
async function fly(page, press, release) {
    await press();
    await page.waitForFunction('document.title == "Rocket: score 0"');
    await page.waitForFunction('document.title.includes("game over")');
    await release();
    assert.ok(await countColours(page) > 500);
}

withSample('the game plays by keyboard, through a lost context', 'rocket', {viewport: {width: 320, height: 240}}, async (page) => {
    await page.evaluate(async () => {
        const loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
        const after = (type) => new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve, 50)));
        await Promise.all([after('webglcontextlost'), loser.loseContext()]);
        await Promise.all([after('webglcontextrestored'), loser.restoreContext()]);
    });
    await fly(page, () => page.keyboard.down('Space'), () => page.keyboard.up('Space'));
});

withSample('the game plays by touch on a phone', '', {viewport: {width: 360, height: 640}, hasTouch: true, isMobile: true}, async (page) => {
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', {type, touchPoints});
    await fly(page, () => touch('touchStart', {x: 180, y: 400}), () => touch('touchEnd'));
});

withSample('the playground follows its editor', 'playground', {}, async (page) => {
    await page.fill('#editor', 'vec4 effect(vec4 color, vec2 uv) { return vec4(0, 1, 0, 1); }');
    await twoFrames(page);
    const {x, y} = await page.locator('#stage').boundingBox();
    assert.deepEqual((await look(page)).at(Math.ceil(x) + 5, Math.ceil(y) + 5), [0, 255, 0]);
});

const names = Object.keys(JSON.parse(readFileSync(`${root}${folder}/index.json`)));
for (const name of process.env.S2D_EVERY_SAMPLE ? names : ['text_field'])
    withSample(`${name} draws`, name, {}, async (page) => assert.ok(await countColours(page) > 4));
