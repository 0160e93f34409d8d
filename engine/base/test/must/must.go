// Package must lets a test use a result in place, where an error can only mean
// that the test's own set-up has failed.
package must

// Get returns value, and panics if there is an error.
func Get[T any](value T, err error) T {
	Do(err)
	return value
}

// Do panics if there is an error.
func Do(err error) {
	if err != nil {
		panic(err)
	}
}
