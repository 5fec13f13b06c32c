package web

import "golang.org/x/sys/windows"

// defaultRoutes has the index of the interface that leads everywhere, if any does.
func defaultRoutes() []int {
	var index uint32
	if windows.GetBestInterfaceEx(new(windows.SockaddrInet4), &index) != nil {
		return nil
	}
	return []int{int(index)}
}
