package desktop

// editorArea returns the bindings and enums of the program editor.
func editorArea(*host) area { return area{} }
