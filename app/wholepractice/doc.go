// Package wholepractice holds the test in which features meet. It does at random all that a
// user can do, on three laptops, beside a model of which real child gave which real answers.
// A new feature or kind of entry joins it as an action.
package wholepractice
