// Package shipped holds the tests of the courses that come with Foothold.
//
// A template's key is a formula, and a slip in it would mark right answers wrong.
// So the tests read each drawn question as a learner sees it, and check its key
// with arithmetic of their own that shares no code with the templates or the marker.
package shipped
