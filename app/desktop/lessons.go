package desktop

func lessonsArea(*host) area { return area{} }
