// Package laptoptest holds the tests of backups, merging, erasure and keys. They
// need whole laptops, and most cross several of those packages.
package laptoptest
