/* Where a shader's text comes from: a string, a file, or the library's own shaders. */
#include "base/file.h"
#include "base/parse/encoding.h"
#include "glsl/embedded_shaders.h"
#include "glsl/reader.h"

#define LIBRARY_PREFIX "simple2d/"

static s2di_source *find_source(const s2di_reader *reader, s2di_source_kind kind, const char *key) {
    for (size_t i = 0; i < reader->sources.count; i++) {
        s2di_source *source = reader->sources.items[i];
        if (source->kind == kind && strcmp(kind == S2DI_SOURCE_FILE ? source->path : source->name, key) == 0)
            return source;
    }
    return NULL;
}

static s2di_source *add_source(s2di_reader *reader, s2di_source_kind kind, const char *name, const char *path) {
    s2di_source *source = s2di_reader_allocate(reader, sizeof *source);
    if (!source)
        return NULL;
    *source = (s2di_source){kind, name, path, .original = source};
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers */
    reader->failed = !S2DI_PUSH(reader->env, reader->call, reader->sources, source);
    return reader->failed ? NULL : source;
}

/* For the source that was added last. */
static s2di_source *set_text(s2di_reader *reader, s2di_source *source, const char *text, bool is_library) {
    const size_t bytes = strlen(text);
    if (bytes > S2DI_MAX_SHADER_BYTES) {
        s2di_report(reader->env, S2D_ERROR_LIMIT, reader->call, "shader \"%s\" is over %d bytes. Make it shorter.",
                    source->name, S2DI_MAX_SHADER_BYTES);
        reader->failed = true;
    }
    char *out = s2di_reader_allocate(reader, bytes + 1);
    if (!out)
        return NULL;
    source->text = out;
    for (const char *in = text + s2di_bom_bytes(text); *in; in++)
        if (in[0] != '\r' || in[1] != '\n')
            *out++ = (char)(*in == '\r' ? '\n' : *in);
    const s2di_token origin = {
        .line = 1, .file = (uint16_t)(reader->sources.count - 1), .starts_line = true, .is_library = is_library};
    s2di_lex(reader, &source->tokens, origin, source->text);
    s2di_end_tokens(reader, &source->tokens);
    return reader->failed ? NULL : source;
}

s2di_source *s2di_source_of_string(s2di_reader *reader, const char *name, const char *text, bool is_library) {
    s2di_source *source = add_source(reader, S2DI_SOURCE_STRING, name, reader->folder);
    return source ? set_text(reader, source, text, is_library) : NULL;
}

s2di_source *s2di_source_of_library(s2di_reader *reader, const char *name) {
    s2di_source *source = find_source(reader, S2DI_SOURCE_EMBEDDED, name);
    if (source || reader->failed)
        return reader->failed ? NULL : source;
    for (const s2di_embedded_shader *shader = s2di_embedded_shaders; shader->name; shader++) {
        if (strcmp(shader->name, name) == 0) {
            source = add_source(reader, S2DI_SOURCE_EMBEDDED, shader->name, "");
            return source ? set_text(reader, source, shader->text, true) : NULL;
        }
    }
    s2di_report(reader->env, S2D_ERROR_FILE, reader->call,
                "the library has no shader \"%s\". Include <" LIBRARY_PREFIX "textures.glsl>.", name);
    reader->failed = true;
    return NULL;
}

static void read_from_disk(s2di_reader *reader, s2di_source *source, const s2di_token *asker) {
    /* First, so that a change during the read is seen later. */
    source->stamp = s2di_file_stamp(source->path);
    if (asker && !s2di_file_exists(reader->env, source->path)) {
        s2di_reader_fail(reader, S2D_ERROR_FILE, asker, "it includes \"%s\", which is not there.", source->name);
        return;
    }
    s2di_file file = {0};
    char *text = s2di_file_read(reader->env, reader->call, source->path, S2DI_MAX_SHADER_BYTES, &file)
                     ? s2di_decode_text(reader->env, reader->call, source->name, file.bytes, file.count)
                     : NULL;
    reader->failed = !text || !set_text(reader, source, text, false);
    s2di_free(reader->env, file.bytes);
    s2di_free(reader->env, text);
}

static s2di_source *read_file(s2di_reader *reader, s2di_source *source, const s2di_token *asker) {
    for (size_t i = 0; reader->known_files && i < reader->known_files->count; i++) {
        const s2di_shader_file *known = &reader->known_files->items[i];
        if (known->text && strcmp(known->path, source->path) == 0) {
            source->stamp = known->stamp;
            set_text(reader, source, known->text, false);
        }
    }
    if (!source->text && !reader->failed)
        read_from_disk(reader, source, asker);
    /* One file can be reached by many paths. */
    for (size_t i = reader->sources.count; i-- > 0 && !reader->failed;) {
        s2di_source *other = reader->sources.items[i];
        if (other->kind == S2DI_SOURCE_FILE && other->stamp == source->stamp && strcmp(other->text, source->text) == 0)
            source->original = other;
    }
    return reader->failed ? NULL : source;
}

/* A file that is missing is listed all the same, so that it is watched for. `asker` may be NULL. */
static s2di_source *open_file(s2di_reader *reader, const char *beside, const char *name, const s2di_token *asker) {
    char *joined = reader->failed ? NULL : s2di_path_beside(reader->env, reader->call, beside, name);
    reader->failed = !joined;
    s2di_source *source = joined ? find_source(reader, S2DI_SOURCE_FILE, joined) : NULL;
    const char *path = joined && !source ? s2di_reader_format(reader, "%s", joined) : "";
    s2di_free(reader->env, joined);
    if (source || reader->failed)
        return source;
    const size_t folder_bytes = strlen(reader->folder);
    source = add_source(reader, S2DI_SOURCE_FILE,
                        strncmp(path, reader->folder, folder_bytes) == 0 ? path + folder_bytes : path, path);
    return source ? read_file(reader, source, asker) : NULL;
}

s2di_source *s2di_source_of_file(s2di_reader *reader, const char *path) {
    return open_file(reader, reader->folder, path, NULL);
}

s2di_source *s2di_source_of_include(s2di_reader *reader, const s2di_token *name) {
    const char *quoted = name->word->text;
    const size_t bytes = strlen(quoted);
    if (name->starts_line || bytes < 3 || !strchr("\">", quoted[bytes - 1])) {
        s2di_reader_fail(reader, S2D_ERROR_SHADER, name - 1, "write it as #include \"file\".");
        return NULL;
    }
    const char *bare = s2di_word_of_bytes(reader, quoted + 1, bytes - 2)->text;
    if (strstr(bare, LIBRARY_PREFIX) == bare)
        return s2di_source_of_library(reader, bare + strlen(LIBRARY_PREFIX));
    return name->is_library ? s2di_source_of_library(reader, bare)
                            : open_file(reader, reader->sources.items[name->file]->path, bare, name);
}

bool s2di_list_shader_files(const s2di_reader *reader, s2di_shader_files *out) {
    for (size_t i = 0; i < reader->sources.count; i++) {
        const s2di_source *source = reader->sources.items[i];
        if (source->kind != S2DI_SOURCE_FILE)
            continue;
        if (!S2DI_RESERVE(reader->env, reader->call, *out, out->count + 1))
            return false;
        s2di_shader_file file = {s2di_copy_string(reader->env, reader->call, source->path), NULL, source->stamp};
        if (!file.path)
            return false;
        file.text = source->text ? s2di_copy_string(reader->env, reader->call, source->text) : NULL;
        out->items[out->count++] = file;
        if (source->text && !file.text)
            return false;
    }
    return true;
}

void s2di_shader_files_free(s2di_env *env, s2di_shader_files *files) {
    for (size_t i = 0; i < files->count; i++) {
        s2di_free(env, files->items[i].path);
        s2di_free(env, files->items[i].text);
    }
    s2di_free(env, files->items);
    *files = (s2di_shader_files){0};
}
