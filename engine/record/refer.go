package record

import "reflect"

// Referring returns a copy of b that has rename(id) wherever b has an id. It is
// for when other entries or sessions take new ones.
func (b Body) Referring(rename func(ID) ID) Body {
	refer(reflect.ValueOf(&b).Elem(), rename)
	return b
}

// refer copies whatever it passes through, since entries are shared.
func refer(v reflect.Value, rename func(ID) ID) {
	switch id, isID := reflect.TypeAssert[ID](v); {
	case v.IsZero():
	case isID:
		v.Set(reflect.ValueOf(rename(id)))
	case v.Kind() == reflect.Pointer:
		own := reflect.New(v.Type().Elem())
		own.Elem().Set(v.Elem())
		v.Set(own)
		refer(own.Elem(), rename)
	case v.Kind() == reflect.Slice:
		v.Set(reflect.AppendSlice(reflect.MakeSlice(v.Type(), 0, v.Len()), v))
		for i := range v.Len() {
			refer(v.Index(i), rename)
		}
	case v.Kind() == reflect.Struct:
		for _, field := range v.Fields() {
			if field.CanSet() {
				refer(field, rename)
			}
		}
	}
}
