// Package windowtest drives the release binary's real window through X, as a
// user would: keys go in, and pixels and records come out. Run it with
// "go run ./build window", or time it with "go run ./build bench".
package windowtest
