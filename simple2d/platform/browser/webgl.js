// WebGL2 contexts, for webgl_context.c. Like its neighbours this is an Emscripten library, in the syntax that 3.1.6 reads.
mergeInto(LibraryManager.library, {
    $s2diWebGL__deps: ['$GL'],
    $s2diWebGL: {
        // A page may have about 16 contexts and cannot free one, so headless ones are used again.
        idle: [],

        enableExtensions: function (gl) {
            ['EXT_color_buffer_float', 'EXT_color_buffer_half_float'].forEach((name) => gl.getExtension(name));
        },

        // Emscripten's handle, or 0.
        create: function (canvas) {
            const gl = canvas.getContext('webgl2', {alpha: false, depth: false, stencil: false, antialias: false});
            if (!gl)
                return 0;
            s2diWebGL.enableExtensions(gl);
            const handle = GL.registerContext(gl, {majorVersion: 2, minorVersion: 0, enableExtensionsByDefault: false});
            const context = GL.contexts[handle];
            canvas.addEventListener('webglcontextlost', (event) => {
                event.preventDefault(); // or it never comes back
                context.wasLost = true;
            });
            return handle;
        },
    },

    s2di_js_create_hidden_context__deps: ['$s2diWebGL'],
    s2di_js_create_hidden_context: function () {
        s2diWebGL.idle = s2diWebGL.idle.filter((handle) => !GL.contexts[handle].wasLost);
        if (s2diWebGL.idle.length > 0)
            return s2diWebGL.idle.pop();
        if (typeof document == 'undefined')
            return typeof OffscreenCanvas == 'undefined' ? 0 : s2diWebGL.create(new OffscreenCanvas(1, 1));
        const handle = s2diWebGL.create(document.createElement('canvas'));
        if (handle)
            GL.contexts[handle].isHidden = true;
        return handle;
    },

    s2di_js_destroy_context__deps: ['$s2diWebGL'],
    s2di_js_destroy_context: function (handle) {
        if (GL.contexts[handle].isHidden)
            s2diWebGL.idle.push(handle);
        else
            GL.deleteContext(handle);
    },

    s2di_js_context_was_lost__deps: ['$GL'],
    s2di_js_context_was_lost: function (handle) {
        return !!GL.contexts[handle].wasLost;
    },

    s2di_js_renew_context__deps: ['$s2diWebGL'],
    s2di_js_renew_context: function (handle) {
        const context = GL.contexts[handle];
        if (context.GLctx.isContextLost())
            return false;
        context.wasLost = false;
        s2diWebGL.enableExtensions(context.GLctx);
        return true;
    },
});
