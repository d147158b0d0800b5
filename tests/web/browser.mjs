// Headless Chromium, and a server on localhost for the build folder. The tests and the benchmark share them.
import {existsSync} from 'node:fs';
import {readFile} from 'node:fs/promises';
import {createServer} from 'node:http';
import {createRequire} from 'node:module';
import {delimiter, extname, join, normalize} from 'node:path';
import {fileURLToPath} from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
const {chromium} = createRequire(join(root, 'build/web-node/'))('playwright-core');
const types = {'.html': 'text/html', '.js': 'text/javascript', '.mjs': 'text/javascript', '.wasm': 'application/wasm'};

// `pages` holds HTML by path, and any other path is a file under the project's root. The headers make timers precise.
export async function serve(pages = {}) {
    const server = createServer(async (request, response) => {
        const path = normalize(new URL(request.url, 'http://localhost').pathname);
        const body = pages[path] ?? await readFile(join(root, path)).catch(() => null);
        response.writeHead(body !== null ? 200 : path == '/favicon.ico' ? 204 : 404, {
            'Content-Type': types[extname(path)] ?? 'application/octet-stream',
            'Cross-Origin-Opener-Policy': 'same-origin',
            'Cross-Origin-Embedder-Policy': 'require-corp',
        });
        response.end(body);
    });
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    server.unref();
    return `http://127.0.0.1:${server.address().port}`;
}

// It draws in software unless S2D_BROWSER_GPU is set. CHROMIUM names the program, if it is not on the PATH.
export function launch(flags = []) {
    const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, 'chromium')).find(existsSync);
    const driver = process.env.S2D_BROWSER_GPU ? ['--enable-gpu'] : ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];
    return chromium.launch({executablePath: process.env.CHROMIUM ?? onPath, args: [...driver, '--disable-quic', ...flags]});
}

// A page whose `complaints` gather its warnings and errors. Chromium remarks on every reading of pixels, as the tests
// and screenshots must do, and on each loss of a context that a test asks for.
export async function openPage(browser, options = {}) {
    const page = await (await browser.newContext({viewport: {width: 400, height: 300}, ...options})).newPage();
    page.setDefaultTimeout(1000 * (process.env.S2D_PATIENCE ?? 60));
    page.complaints = [];
    page.on('pageerror', (error) => page.complaints.push(error.stack ?? String(error)));
    page.on('console', (message) => {
        if (/warning|error/.test(message.type()) && !/GPU stall due to ReadPixels|loseContext: context lost/.test(message.text()))
            page.complaints.push(message.text());
    });
    return page;
}

// What the user sees, as {width, height, at(x, y): [r, g, b]} in device pixels.
export async function look(page, options = {}) {
    const png = (await page.screenshot(options)).toString('base64');
    const {width, height, text} = await page.evaluate(async (png) => {
        const image = await createImageBitmap(await (await fetch('data:image/png;base64,' + png)).blob());
        const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d', {willReadFrequently: true});
        canvas.drawImage(image, 0, 0);
        const text = new Uint8Array(canvas.getImageData(0, 0, image.width, image.height).data.buffer).toBase64();
        return {width: image.width, height: image.height, text};
    }, png);
    const bytes = Buffer.from(text, 'base64');
    return {width, height, bytes, at: (x, y) => [...bytes.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)]};
}
