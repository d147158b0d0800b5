#!/usr/bin/env bash
# samples/run.sh --web: builds the page of samples, and serves it on localhost. PORT chooses the port.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source samples/web/toolchain.sh
name=$1
if [[ $name == host_* ]]; then
    echo "$name opens a desktop window of its own, so it has no web build." >&2
    exit 2
fi
install_web_toolchain

build=build/web/release
mkdir -p "$build"
echo "Building the samples for the web. The first time takes a few minutes."
{
    { [[ -f $build/build.ninja ]] || configure_web "$build" -DCMAKE_BUILD_TYPE=Release; } &&
        cmake --build "$build" --target samples_page
} >"$build/run.log" 2>&1 || { cat "$build/run.log" >&2 && exit 1; }

echo "The page is $PWD/$build/samples/page, which any static host can serve."
exec python3 -u - "$build/samples/page" "${PORT:-0}" "?$name" <<'END'
import functools, http.server, sys
folder, port, query = sys.argv[1:]
handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=folder)
with http.server.ThreadingHTTPServer(("127.0.0.1", int(port)), handler) as server:
    print(f"Open http://localhost:{server.server_port}/{query} and stop with Ctrl+C.")
    try:
        server.serve_forever()
    except KeyboardInterrupt:
        pass
END
