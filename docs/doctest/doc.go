// Package doctest has only tests, which run the examples in the manual's tables.
package doctest
