//go:build bindings

package desktop

const thisBuild = forBindings
