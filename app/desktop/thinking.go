package desktop

func thinkingArea(*host) area { return area{} }
