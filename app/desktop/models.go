package desktop

func modelsArea(*host) area { return area{} }
