#!/usr/bin/env bash
# Runs every sample, and writes docs/gallery.md and its pictures. A sample's caption is the comment on its first line.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source .ci/packages.sh
install_packages imagemagick pngquant xvfb xauth

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

mkdir "$scratch/gallery"
cat >"$scratch/gallery.md" <<'END'
# Gallery

`samples/run.sh NAME` runs any of these. `docs/make_gallery.sh` makes this page.

| Picture | Sample |
|---|---|
END
for source in $(printf '%s\n' samples/{rocket/main.c,hello.c,*.c,*/main.c*} | awk '!seen[$0]++'); do
    name=${source#samples/}
    name=${name%%[./]*}
    S2D_CAPTURE=$scratch/$name.png xvfb-run --auto-servernum --server-args='-screen 0 1280x720x24' \
        samples/run.sh "$name" >/dev/null
    convert "$scratch/$name.png" -alpha off -resize 384 png:- | pngquant --strip - >"$scratch/gallery/$name.png"
    caption=$(sed '/\*\//q' "$source" | sed -E 's,^ ?/?\* ,,; s, \*/$,,' | paste -sd ' ')
    echo "| ![$name](images/gallery/$name.png) | [$name](../$source)<br>$caption |" >>"$scratch/gallery.md"
    echo "$name"
done

mkdir -p docs/images
convert "$scratch/rocket.png" -alpha off -strip -quality 95 docs/images/rocket.png
rm -rf docs/images/gallery
mv "$scratch/gallery" docs/images/
mv "$scratch/gallery.md" docs/
