// Plays the sample that the address names, as in index.html?bloom.
const element = (id) => document.getElementById(id);
const index = await (await fetch('index.json')).json();
const asked = location.search.slice(1);
const name = Object.hasOwn(index, asked) ? asked : 'rocket';

element('choice').append(...Object.keys(index).map((each) => new Option(each, each, false, each == name)));
element('choice').onchange = (event) => location.search = event.target.value;

const files = await Promise.all(Object.entries(index[name].files).map(
    async ([path, url]) => ({path, bytes: new Uint8Array(await (await fetch(url)).arrayBuffer())})));
element('caption').textContent = index[name].caption;

// The playground watches its file, so an edit only has to be written there.
if (name == 'playground') {
    const editor = element('editor');
    editor.hidden = false;
    editor.value = new TextDecoder().decode(files[0].bytes);
    editor.oninput = () => Module.FS.writeFile(files[0].path, editor.value);
    element('caption').textContent = 'Edit the shader, and see it change as you type.';
} else if (name != 'rocket') {
    // The others are laid out for 1280 by 720, and refill no textures after a lost context.
    new ResizeObserver(([{contentRect: room}]) => {
        element('canvas').style.setProperty('--scale', Math.min(1, room.width / 1280, room.height / 720));
    }).observe(element('stage'));
    element('canvas').addEventListener('webglcontextrestored', () => location.reload());
}

function writeFiles() {
    for (const {path, bytes} of files) {
        Module.FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
        Module.FS.writeFile(path, bytes);
    }
}

window.Module = {arguments: [name], preRun: [writeFiles]};
document.body.append(Object.assign(document.createElement('script'), {src: 'samples.js'}));
