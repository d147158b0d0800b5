// Main-thread time for moving sprites in Chromium, beside PixiJS. Arguments: the counts of sprites.
import {launch, openPage, serve} from '../../web/browser.mjs';

const counts = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [10000, 100000];
const build = `/${process.env.S2D_WEB_BUILD}/bench`;
const address = await serve({'/empty.html': '<!doctype html><body style="margin: 0">'});
const browser = await launch();

async function measure(library, bulk, count) {
    const page = await openPage(browser, {viewport: {width: 1280, height: 720}});
    await page.goto(address + '/empty.html');
    const frames = Math.max(12, Math.min(60, Math.round(600000 / count)));
    const {times, picture} = await page.evaluate(
        async (options) => (await import('/tests/bench/browser/page.mjs')).measure(options),
        {library, bulk, count, frames, warmUpFrames: frames, build});
    if (page.complaints.length > 0)
        console.error(page.complaints.join('\n'));
    await page.context().close();
    return {milliseconds: times.sort((a, b) => a - b)[times.length >> 1], picture: Buffer.from(picture, 'base64')};
}

// The share of channels that differ by more than rounding does.
function compare(ours, theirs) {
    const isLit = ours.some((value, i) => i % 4 < 3 && value > 0);
    return isLit ? ours.filter((value, i) => Math.abs(value - theirs[i]) > 4).length / ours.length : 1;
}

console.log(`Chromium ${browser.version()}; the median frame, moving included\n`);
console.log('| Sprites | Way | simple2d, ns each | PixiJS, ns each | Ratio | Pictures differ by |\n|---|---|---|---|---|---|');
for (const count of counts) {
    for (const bulk of [false, true]) {
        const ours = await measure('simple2d', bulk, count), theirs = await measure('pixi', bulk, count);
        const each = (side) => (side.milliseconds * 1e6 / count).toFixed(1);
        const difference = compare(ours.picture, theirs.picture), matches = difference < 0.001;
        const ratio = matches ? (theirs.milliseconds / ours.milliseconds).toFixed(2) + 'x' : 'refused';
        console.log(`| ${count} | ${bulk ? 'In bulk; ParticleContainer' : 'A call each; Sprites'} | ${each(ours)} | ` +
                    `${each(theirs)} | ${ratio} | ${(100 * difference).toFixed(3)}% |`);
        if (!matches)
            process.exitCode = 1;
    }
}
await browser.close();
