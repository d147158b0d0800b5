// One scene of moving, tinted sprites from a sheet, for either library. sprites.c has simple2d's half.
const WIDTH = 1280, HEIGHT = 720, CELL = 8, CELLS = 4;

// Each cell has its own colour, and a clear rim, so that neither library's filtering reaches a neighbour.
function paintSheet() {
    const pixels = new Uint8Array(CELL * CELLS * CELL * 4);
    for (let y = 1; y < CELL - 1; y++)
        for (let x = 0; x < CELL * CELLS; x++)
            if (x % CELL > 0 && x % CELL < CELL - 1)
                pixels.set([255 - 50 * Math.floor(x / CELL), 120 + 20 * y, 255 - 20 * (x % CELL), 255], 4 * (y * CELL * CELLS + x));
    return pixels;
}

// In quarters of a pixel, which floats and doubles add alike.
function makeEntities(count) {
    let seed = 1;
    const random = (below) => (seed = seed * 48271 % 2147483647) % below;
    return Array.from({length: count}, () => ({
        x: random(4 * (WIDTH - CELL)) / 4, y: random(4 * (HEIGHT - CELL)) / 4,
        vx: (random(25) - 12) / 4, vy: (random(25) - 12) / 4,
        cell: random(CELLS), tint: [128 + random(128), 128 + random(128), 128 + random(128)],
    }));
}

async function startSimple2d(canvas, entities, bulk, build) {
    await new Promise((resolve) => {
        window.Module = {canvas, onRuntimeInitialized: resolve};
        document.body.append(Object.assign(document.createElement('script'), {src: `${build}/bench_browser.js`}));
    });
    const copy = (bytes) => {
        const address = Module._malloc(bytes.length);
        Module.HEAPU8.set(bytes, address);
        return address;
    };
    const floats = new Float32Array(entities.length * 6), bytes = new Uint8Array(floats.buffer);
    entities.forEach((e, i) => {
        floats.set([e.x, e.y, e.vx, e.vy], 6 * i);
        bytes.set([e.cell, 0, 0, 0, ...e.tint, 255], 24 * i + 16);
    });
    const scene = Module._scene_create(copy(paintSheet()), copy(bytes), entities.length, bulk);
    return () => Module._scene_draw(scene);
}

async function startPixi(canvas, entities, bulk) {
    const PIXI = await import('/build/web-node/node_modules/pixi.js/dist/pixi.min.mjs');
    const renderer = await PIXI.autoDetectRenderer({canvas, width: WIDTH, height: HEIGHT, preference: 'webgl', antialias: false});
    const source = new PIXI.BufferImageSource({resource: paintSheet(), width: CELL * CELLS, height: CELL, format: 'rgba8unorm'});
    const cells = Array.from({length: CELLS}, (_, i) => new PIXI.Texture({source, frame: new PIXI.Rectangle(i * CELL, 0, CELL, CELL)}));
    const stage = new PIXI.Container();
    const crowd = stage.addChild(bulk ? new PIXI.ParticleContainer({dynamicProperties: {position: true}}) : new PIXI.Container());
    const items = entities.map((e) => {
        const options = {texture: cells[e.cell], x: e.x, y: e.y, tint: e.tint[0] << 16 | e.tint[1] << 8 | e.tint[2]};
        return bulk ? crowd.addParticle(new PIXI.Particle(options)) : crowd.addChild(new PIXI.Sprite(options));
    });
    const state = new Float32Array(entities.flatMap((e) => [e.x, e.y, e.vx, e.vy]));
    return () => {
        for (let i = 0, at = 0; i < items.length; i++, at += 4) {
            const x = state[at] += state[at + 2], y = state[at + 1] += state[at + 3];
            if (x < 0 || x > WIDTH - CELL)
                state[at + 2] = -state[at + 2];
            if (y < 0 || y > HEIGHT - CELL)
                state[at + 3] = -state[at + 3];
            if (bulk) {
                items[i].x = x;
                items[i].y = y;
            } else {
                items[i].position.set(x, y);
            }
        }
        renderer.render(stage);
    };
}

// Returns each frame's milliseconds on the main thread, and the last picture. The GPU finishes between frames, untimed,
// so that a slow one is not counted as the main thread's work.
export async function measure({library, bulk, count, warmUpFrames, frames, build}) {
    const canvas = document.body.appendChild(document.createElement('canvas'));
    const draw = await (library == 'pixi' ? startPixi : startSimple2d)(canvas, makeEntities(count), bulk, build);
    const gl = canvas.getContext('webgl2'), times = [], pixels = new Uint8Array(WIDTH * HEIGHT * 4);
    // A software GPU takes seconds over the pixels, so it draws only the last frame's.
    const disable = gl.disable.bind(gl);
    gl.disable = (name) => name == gl.RASTERIZER_DISCARD || disable(name);
    gl.enable(gl.RASTERIZER_DISCARD);
    for (let frame = 1 - warmUpFrames; frame <= frames; frame++) {
        await new Promise(requestAnimationFrame);
        if (frame == frames)
            disable(gl.RASTERIZER_DISCARD);
        const start = performance.now();
        draw();
        if (frame > 0)
            times.push(performance.now() - start);
        gl.readPixels(0, 0, frame < frames ? 1 : WIDTH, frame < frames ? 1 : HEIGHT, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    }
    return {times, picture: pixels.toBase64()};
}
