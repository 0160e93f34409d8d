//go:build !dev && !production && !bindings

package desktop

const thisBuild = withoutWindow
