package words

// AndOthers names one thing and counts the rest.
func AndOthers(name string, others int) string {
	if others == 0 {
		return name
	}
	return name + " and " + Count(others, "other")
}
