# What the browser's tests and its benchmark need. Sourced from the project's root, not run.
# shellcheck shell=bash
source samples/web/toolchain.sh
export S2D_WEB_BUILD=${S2D_WEB_BUILD:-build/web}

install_browser_tools() {
    install_web_toolchain
    install_packages chromium fonts-lohit-deva fonts-inter-variable
    command -v npm >/dev/null || install_packages npm
    if ! cmp -s tests/web/package.json build/web-node/package.json || [[ ! -d build/web-node/node_modules ]]; then
        mkdir -p build/web-node
        cp tests/web/package.json build/web-node
        npm install --prefix build/web-node --no-audit --no-fund --ignore-scripts
    fi
}
