// The pixel tests on WebGL2. Each must pass with no warning in the console. S2D_ONLY=NAME,NAME runs some of them.
import assert from 'node:assert/strict';
import {existsSync, readFileSync} from 'node:fs';
import {after, test} from 'node:test';

import {launch, openPage, root, serve} from './browser.mjs';

const folder = `/${process.env.S2D_WEB_BUILD}/all/tests/web`;
const read = (path) => readFileSync(root + path, 'utf8');
const fonts = [...read('tests/support/fonts.h').matchAll(/"(\/usr\/share\/[^"]+)"/g)].map((match) => match[1]).filter(existsSync);
const address = await serve({
    '/empty.html': '<!doctype html>',
    ...Object.fromEntries(fonts.map((path) => [path, readFileSync(path)])),
});
const browser = await launch();
after(() => browser.close());

async function run({name, script, fonts}) {
    const files = await Promise.all(fonts.map(async (path) => [path, await (await fetch(path)).arrayBuffer()]));
    const lines = [];
    const writeFiles = () => {
        for (const [path, bytes] of files) {
            Module.FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
            Module.FS.writeFile(path, new Uint8Array(bytes), {canOwn: true});
        }
        Module.FS.chdir('/tmp');
    };
    const status = await new Promise((resolve) => {
        const print = (line) => lines.push(line);
        window.onerror = (message, file, line, column, error) => resolve(error?.stack ?? message);
        window.onunhandledrejection = (event) => resolve(event.reason?.stack ?? String(event.reason));
        window.Module = {arguments: [name], preRun: [writeFiles], print, printErr: print, onExit: resolve};
        document.body.append(Object.assign(document.createElement('script'), {src: script}));
    });
    await new Promise((resolve) => setTimeout(resolve, 50)); // the GPU process's warnings come later
    return {status, output: lines.join('\n')};
}

const page = await openPage(browser);
for (const name of process.env.S2D_ONLY?.split(',') ?? read(`${folder}/pixel_tests.txt`).split(';')) {
    test(name, {timeout: 300000}, async () => {
        const source = `tests/pixel/${name}.c`;
        const needsFonts = existsSync(root + source) && /fonts\.h|_FONT/.test(read(source));
        await page.goto(address + '/empty.html');
        page.complaints.length = 0;
        const {status, output} = await page.evaluate(run, {name, script: `${folder}/pixel_tests.js`, fonts: needsFonts ? fonts : []});
        assert.ok(status === 0, `${output.replace(/^\[ +(RUN|OK) +\].*\n/gm, '')}\nstatus: ${status}\n${page.complaints.join('\n')}`);
        assert.deepEqual(page.complaints, []);
    });
}
